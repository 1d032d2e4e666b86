import type { JSX } from 'preact';

const SIDE = 4;

/** The first letters and digits of a text in a square, as the picture of a piece of work. */
export function LetterSquare({ text }: { text: string }): JSX.Element {
  const letters = (text.slice(0, 200).match(/[\p{L}\p{N}\p{S}]\p{M}*/gu) ?? []).slice(0, SIDE * SIDE);
  return (
    <svg viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true" font-size="0.8" font-weight="600" text-anchor="middle">
      {letters.map((letter, index) => (
        <text key={index} x={(index % SIDE) + 0.5} y={Math.floor(index / SIDE) + 0.8} fill="currentColor">
          {letter.toUpperCase()}
        </text>
      ))}
    </svg>
  );
}
