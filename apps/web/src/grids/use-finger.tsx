import type { JSX, RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Choice } from '../ui/choice';
import { useMedia } from '../ui/use-media';

/** What a finger does on a grid. It plays, unless the grid is too large for its frame and the visitor chooses to move it. */
export interface Finger {
  /** Takes the box in which the grid scrolls. */
  frame: RefObject<HTMLDivElement>;
  /** For the grid itself. */
  touches: { style: { touchAction: string }; onTouchMove?(event: TouchEvent): void };
  /** The control to put under the grid, where there is a choice. */
  chooser: JSX.Element | false;
}

const SCROLLING: Finger['touches'] = { style: { touchAction: 'manipulation' } };
const PLAYING: Finger['touches'] = {
  style: { touchAction: 'pinch-zoom' },
  // Chromium would take a quick drag for a fling, though nothing scrolls, and spend the next tap on stopping it.
  onTouchMove(event: TouchEvent): void {
    if (event.cancelable && event.touches.length === 1) event.preventDefault();
  },
};

/** `playing` says what a drag does in the game, as in "Marks words". */
export function useFinger(playing: string, rows: number, columns: number): Finger {
  const frame = useRef<HTMLDivElement>(null);
  const [overflows, setOverflows] = useState(false);
  const [job, setJob] = useState('play');
  const hasFingers = useMedia('(any-pointer: coarse)');
  const jobs = [
    { value: 'play', label: playing },
    { value: 'scroll', label: 'Moves the grid' },
  ];

  useEffect(() => {
    const box = frame.current as HTMLDivElement;
    const watcher = new ResizeObserver(() =>
      setOverflows(box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight),
    );
    watcher.observe(box);
    return () => watcher.disconnect();
  }, [rows, columns]);

  return {
    frame,
    touches: overflows && job === 'scroll' ? SCROLLING : PLAYING,
    chooser: overflows && hasFingers && (
      <div class="no-print" style={{ alignSelf: 'center' }}>
        <Choice label="A finger" options={jobs} value={job} onValue={setJob} />
      </div>
    ),
  };
}
