import type { JSX } from 'preact';

/** Strokes on a square of 24 units. */
const PATHS = {
  back: 'M18 5v14L8 12zM5 5v14',
  check: 'm5 13 4 4L19 7',
  clock: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 2',
  close: 'm6 6 12 12M18 6 6 18',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  download: 'M12 4v11m-5-5 5 5 5-5M5 20h14',
  eraser: 'm14 4 6 6-9 9H7l-3-3v-2zM9 9l6 6m-4 4h9',
  fit: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  flipAcross: 'M12 3v18M8 7v10H3zm8 0v10h5z',
  flipDown: 'M3 12h18M7 8h10V3zm0 8h10v5z',
  follow: 'M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12zm0-4v6m0 8v6M2 12h6m8 0h6',
  hint: 'M9 17h6m-5 4h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8',
  link: 'm9 15 6-6m-4-3 1-1a5 5 0 0 1 7 7l-1 1m-5 5-1 1a5 5 0 0 1-7-7l1-1',
  minus: 'M5 12h14',
  move: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3m12-6 3 3-3 3',
  open: 'M3 19V5h6l2 3h10v11z',
  paste: 'M8 5H5v16h14V5h-3M8 3h8v4H8z',
  pause: 'M8 5v14m8-14v14',
  pencil: 'm4 20 1-5L16 4l4 4L9 19zM13 7l4 4',
  play: 'M7 4v16l13-8z',
  plus: 'M5 12h14M12 5v14',
  redo: 'm15 4 5 5-5 5m5-5H10a5 5 0 0 0 0 11h3',
  restart: 'M4 4v5h5M4.5 9A8 8 0 1 1 4 13',
  select: 'M4 7V4h3m4 0h2m4 0h3v3m0 4v2m0 4v3h-3m-4 0h-2m-4 0H4v-3m0-4v-2',
  shuffle: 'M3 7h4l8 10h6M3 17h4l8-10h6m-3-3 3 3-3 3m0 4 3 3-3 3',
  step: 'M6 5v14l10-7zm13 0v14',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  turn: 'M4 11h9v9H4zM10 4c5 0 8 3 8 8m-3-3 3 3 3-3',
  undo: 'M9 4 4 9l5 5M4 9h10a5 5 0 0 1 0 11h-3',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
