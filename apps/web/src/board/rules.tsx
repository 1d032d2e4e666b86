import type { JSX } from 'preact';

export function Rules(): JSX.Element {
  return (
    <details>
      <summary>How to play</summary>
      <div class="stack hint">
        <p>
          Swap a piece with a neighbour: drag it, or tap one and then the other. Afterwards one of the two must touch a
          piece of its own colour.
        </p>
        <p>
          A 2×2 square of one colour goes. The other pieces slide up and then left, and nothing refills. Par is the
          length of a solution that was found at the deal. A win in par earns three stars, and one in half as many moves
          again earns two. Your best on each board is remembered, unless you had a hint or saw the solution.
        </p>
        <p>
          The arrow keys move the cursor. <kbd>Space</kbd> picks a piece up, and an arrow then swaps it; so does{' '}
          <kbd>Shift</kbd> with an arrow. <kbd>U</kbd> undoes, <kbd>R</kbd> redoes, <kbd>H</kbd> gives a hint and{' '}
          <kbd>N</kbd> deals again.
        </p>
      </div>
    </details>
  );
}
