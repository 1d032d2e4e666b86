import { getNextGenUniverse, type Universe } from '@lab/life';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../ui/button';
import { useReducedMotion } from '../ui/use-media';

const LETTERS = [
  '##.......#####...######.',
  '##......##...##..##...##',
  '##......##...##..##...##',
  '##......##...##..######.',
  '##......#######..##...##',
  '##......##...##..##...##',
  '##......##...##..##...##',
  '######..##...##..######.',
];
const COLUMNS = 48;
const ROWS = 24;
const GENERATION_MS = 110;
/** The name stands for a moment before it comes to life, and is written again after this many generations. */
const OPENING_MS = 900;
const GENERATIONS = 120;

/** The name in cells, in the middle of a board. */
const NAME: Universe = Array.from({ length: ROWS }, (_, row) =>
  Array.from({ length: COLUMNS }, (_, column) =>
    Number(LETTERS[row - (ROWS - LETTERS.length) / 2]?.[column - (COLUMNS - LETTERS[0].length) / 2] === '#'),
  ),
);

function pathOf(universe: Universe): string {
  return universe
    .flatMap((cells, y) => cells.map((isAlive, x) => (isAlive ? `M${x} ${y}h.86v.86h-.86z` : '')))
    .join('');
}

/** The word LAB, running under the rule of Life. */
export function LivingName(): JSX.Element {
  const prefersStill = useReducedMotion();
  const [isPlaying, setPlaying] = useState(!prefersStill);
  const [{ universe, generation }, setNow] = useState({ universe: NAME, generation: 0 });

  useEffect(() => {
    if (!isPlaying) return undefined;
    const next =
      generation < GENERATIONS
        ? { universe: getNextGenUniverse(universe), generation: generation + 1 }
        : { universe: NAME, generation: 0 };
    const timer = setTimeout(() => setNow(next), generation === 0 ? OPENING_MS : GENERATION_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, universe, generation]);

  return (
    <div class="living-name">
      <svg
        viewBox={`-1 -1 ${COLUMNS + 2} ${ROWS + 2}`}
        role="img"
        aria-label="The word Lab, in cells of the Game of Life"
      >
        <path d={pathOf(NAME)} opacity={0.14} />
        <path d={pathOf(universe)} />
      </svg>
      <Button
        kind="quiet"
        icon={isPlaying ? 'pause' : 'play'}
        label={isPlaying ? 'Pause the animation' : 'Play the animation'}
        onClick={() => setPlaying(!isPlaying)}
      />
    </div>
  );
}
