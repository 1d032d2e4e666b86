import { type Cell, cellLines } from '@lab/coin';
import { typeOver } from '@lab/coin/ui';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../ui/button';

/** What sets a cell apart. Each has a look in coin.css, and is said to a screen reader. */
export type Standing = 'unsure' | 'given' | 'fixed' | 'clash';

/** A symbol and its letter, or nothing if that is rubbed out. */
export type TypedLetter = [symbol: string, letter: string | undefined];

interface CryptogramProps {
  cells: Cell[];
  /** The index of the cell that takes the focus. */
  chosen: number;
  onChoose(index: number): void;
  standingOf(cell: Cell): Standing | undefined;
  onLetters(typed: TypedLetter[]): void;
}

/** How many more cells of a long text are shown at a time. Each is a field, and thousands would hold the page up. */
const CELLS_AT_ONCE = 400;
/** Even those are added over several frames. */
const CELLS_IN_A_FRAME = 100;

/** The lines of a text, each as its words. */
function wordsByLine(cells: Cell[]): Cell[][][] {
  return cellLines(cells, Number.POSITIVE_INFINITY).map((line) => {
    const words: Cell[][] = [[]];
    for (const cell of line) {
      if (cell.symbol === undefined && cell.text === ' ') words.push([]);
      else words[words.length - 1].push(cell);
    }
    return words;
  });
}

/** A ciphertext with a field over each symbol. It is one stop for Tab, and the arrows move within it. */
export function Cryptogram({
  cells: all,
  chosen: wanted,
  onChoose,
  standingOf,
  onLetters,
}: CryptogramProps): JSX.Element {
  const element = useRef<HTMLFieldSetElement>(null);
  const [shown, setShown] = useState(CELLS_AT_ONCE);
  const [drawn, setDrawn] = useState(CELLS_IN_A_FRAME);
  const cells = all.slice(0, drawn);
  useEffect(() => {
    if (drawn < Math.min(shown, all.length)) setDrawn(drawn + CELLS_IN_A_FRAME);
  }, [drawn, shown, all.length]);
  useEffect(() => {
    function drawAll(): void {
      setShown(all.length);
      setDrawn(all.length);
    }
    addEventListener('beforeprint', drawAll);
    return () => removeEventListener('beforeprint', drawAll);
  }, [all.length]);
  const indexOf = new Map(cells.map((cell, index) => [cell, index]));
  const places = [...cells.keys()].filter((index) => cells[index].symbol !== undefined);
  const chosen = places.includes(wanted) ? wanted : places[0];

  function focusOn(index: number | undefined): void {
    if (index !== undefined) element.current?.querySelectorAll('input')[places.indexOf(index)]?.focus();
  }

  function onKeyDown(event: KeyboardEvent, index: number): void {
    const at = places.indexOf(index);
    const goesBack = event.key === 'Backspace' && cells[index].letter === undefined;
    const targets: Record<string, number> = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: places.length - 1 };
    const target = goesBack ? at - 1 : targets[event.key];
    if (target === undefined || event.altKey) return;
    event.preventDefault();
    focusOn(places[target]);
  }

  function onInput(event: JSX.TargetedInputEvent<HTMLInputElement>, index: number): void {
    const input = event.currentTarget;
    const { symbol = '', letter = '' } = cells[index];
    // The old letter is still there if it was not selected.
    const typed = event.data ?? input.value;
    input.value = letter;
    input.select();
    const { letters, next } = typeOver(cells, index, typed);
    // A word may be typed across a given letter, which stays as it is.
    const open = (typed ? letters : [[symbol, undefined] as TypedLetter]).filter(
      ([each]) => standingOf({ text: each, symbol: each }) !== 'given',
    );
    if (open.length > 0) onLetters(open);
    focusOn(next);
  }

  function cellView(cell: Cell): JSX.Element {
    const { text, symbol, letter = '' } = cell;
    const index = indexOf.get(cell) ?? 0;
    if (symbol === undefined) {
      return (
        <span key={index} class="coin-mark">
          {text}
        </span>
      );
    }
    const standing = standingOf(cell);
    return (
      <label key={index} class={`coin-cell ${standing ?? ''} ${symbol === cells[chosen].symbol ? 'twin' : ''}`}>
        <input
          value={letter}
          tabIndex={index === chosen ? 0 : -1}
          aria-readonly={standing === 'given'}
          aria-label={standing ? `${text}, ${standing}` : text}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          onFocus={(event) => {
            event.currentTarget.select();
            onChoose(index);
          }}
          onKeyDown={(event) => onKeyDown(event, index)}
          onInput={(event) => onInput(event, index)}
        />
        <span class={text.length > 4 ? 'long' : undefined}>{text}</span>
      </label>
    );
  }

  return (
    <fieldset ref={element} class="coin-cryptogram" aria-label="Cryptogram" translate={false}>
      {wordsByLine(cells).map((words, line) => (
        <div key={line} class="coin-line">
          {words.map((word, place) => (
            <span key={place} class="coin-word">
              {word.map(cellView)}
            </span>
          ))}
        </div>
      ))}
      {all.length > shown && <Button onClick={() => setShown(shown + CELLS_AT_ONCE)}>Show more of the text</Button>}
    </fieldset>
  );
}
