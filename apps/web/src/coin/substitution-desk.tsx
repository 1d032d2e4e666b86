import { type Cell, type HandSolver, showCharacter, wordAround } from '@lab/coin';
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { Button } from '../ui/button';
import { ErrorText } from '../ui/field';
import { attempt } from '../ui/message-of';
import { Progress } from '../ui/progress';
import { Cryptogram, type Standing } from './cryptogram';
import { FittingWords } from './fitting-words';
import { type DeskProps, isSolvedByKeyword, languageOf, solverOf } from './hand-puzzle';
import type { Letters } from './state';
import { useAnswer } from './use-answer';

const HOW_TO_GUESS = 'Type a letter over a symbol, and it appears wherever that symbol does.';

/** Solving by hand, where each symbol stands for one letter. */
export function SubstitutionDesk({
  puzzle,
  onPuzzle,
  onward,
  solver,
}: DeskProps & { solver: HandSolver }): JSX.Element {
  const cells = useMemo(() => solver.cells(puzzle.text.length), [solver]);
  const [wanted, setChosen] = useState(0);
  const [showsWords, setShowsWords] = useState(false);
  const [remark, setRemark] = useState<string>();
  const [earlier, setEarlier] = useState<(Letters | undefined)[]>([]);
  const answer = useAnswer(puzzle, cells);
  /** The puzzle as it is now, since guesses may be made while a letter is being waited for. */
  const latest = useRef(puzzle);
  latest.current = puzzle;

  const { isSolved, verdict } = answer;
  // Among coins, a capital and its small letter clash even when both are right.
  const clashes = isSolved ? [] : solver.clashes();
  const chosen = cells[wanted]?.symbol ? wanted : cells.findIndex(({ symbol }) => symbol);
  const word = wordAround(cells, chosen);

  /** Makes a change on a solver of its own, and keeps the guesses that it leaves. */
  function act(change: (copy: HandSolver) => string | undefined): void {
    const before = latest.current;
    const copy = solverOf(before);
    const { value, fault } = attempt(() => change(copy));
    setRemark(fault ?? value);
    if (fault) return;
    setEarlier((guesses) => [...guesses, before.guesses]);
    onPuzzle({ ...before, guesses: Object.fromEntries(copy.guesses) });
  }

  function guess(symbol: string, letter: string | undefined): void {
    act((copy) => void (letter ? copy.guess(symbol, letter.toLowerCase()) : copy.erase(symbol)));
  }

  function guessWord(letters: string): void {
    act((copy) => {
      for (const [index, { symbol }] of word.entries()) if (symbol) copy.guess(symbol, letters[index]);
      return undefined;
    });
  }

  async function giveLetter(): Promise<void> {
    const cracked = await answer.get();
    if (!cracked) return;
    if (isSolvedByKeyword(cracked.key.cipher)) return onPuzzle({ ...latest.current, notation: cracked.key.cipher });
    act((copy) => {
      const cell = copy.giveLetter(cracked);
      if (!cell) return 'The cracker has no more letters to give.';
      const isDoubtful = cell.isUnsure || cracked.checksum !== (puzzle.checksum ?? cracked.checksum);
      return `${cell.text} is ${isDoubtful ? 'probably ' : ''}${showCharacter(cell.letter ?? '')}.`;
    });
  }

  function undo(): void {
    setRemark(undefined);
    setEarlier(earlier.slice(0, -1));
    onPuzzle({ ...puzzle, guesses: earlier.at(-1) });
  }

  function startAgain(): void {
    setRemark(undefined);
    setEarlier([...earlier, puzzle.guesses]);
    onPuzzle({ ...puzzle, guesses: undefined });
  }

  function standingOf({ symbol = '' }: Cell): Standing | undefined {
    if (Object.hasOwn(puzzle.given, symbol)) return 'given';
    return clashes.some(({ symbols }) => symbols.includes(symbol)) ? 'clash' : undefined;
  }

  function status(): string | undefined {
    if (isSolved) return verdict;
    const twice = clashes.map(
      ({ letter, symbols }) => `${symbols.join(' and ')} cannot share ${showCharacter(letter)}.`,
    );
    return [remark, ...(twice.length > 0 ? twice : [verdict])].filter(Boolean).join(' ') || HOW_TO_GUESS;
  }

  return (
    <>
      <Cryptogram {...{ cells, chosen, standingOf }} onChoose={setChosen} onLetter={guess} />
      <p class={`status no-print ${isSolved ? 'won' : ''}`} role="status">
        {status()}
      </p>
      <div class="row coin-tools">
        <Button icon="undo" label="Undo" disabled={earlier.length === 0} onClick={undo} />
        <Button icon="restart" label="Start again" disabled={!puzzle.guesses} onClick={startAgain} />
        <Button icon="hint" disabled={isSolved} onClick={giveLetter}>
          Give a letter
        </Button>
        <Button aria-pressed={showsWords} onClick={() => setShowsWords(!showsWords)}>
          Words that fit
        </Button>
        {isSolved && onward}
      </div>
      <Progress job={answer.job} label="Working it out…" />
      <ErrorText>{answer.job.error}</ErrorText>
      {showsWords && !isSolved && (
        <FittingWords
          word={word}
          taken={[...solver.guesses.values()]}
          language={languageOf(puzzle)}
          onWord={guessWord}
        />
      )}
    </>
  );
}
