import { type HandSolver, languageName } from '@lab/coin';
import { groupDigits } from '@lab/core';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { ErrorText } from '../ui/field';
import { attempt } from '../ui/message-of';
import { Frequencies } from './frequencies';
import { type DeskProps, isSolvedByKeyword, languageOf, solverOf } from './hand-puzzle';
import { KeywordDesk } from './keyword-desk';
import { PaperDesk } from './paper-desk';
import type { HandPuzzle } from './state';
import { SubstitutionDesk } from './substitution-desk';

/** Each guess reads the whole text anew, outside any worker. */
const MAX_CHARACTERS = 20_000;
const TOO_LONG = `A text to solve by hand may have up to ${groupDigits(MAX_CHARACTERS)} characters. Use a part of it.`;

function tryToSolve(puzzle: HandPuzzle): { value?: HandSolver; fault?: string } {
  if (puzzle.text.length > MAX_CHARACTERS) return { fault: TOO_LONG };
  return puzzle.paper || isSolvedByKeyword(puzzle.notation) ? {} : attempt(() => solverOf(puzzle));
}

interface HandDeskProps extends DeskProps {
  /** What stands over the puzzle. */
  heading?: ComponentChildren;
  /** The panel beside it that says which puzzle it is. */
  children: ComponentChildren;
}

/** A puzzle to solve by hand. */
export function HandDesk({ heading, children, ...desk }: HandDeskProps): JSX.Element {
  const { puzzle } = desk;
  const { value: solver, fault } = useMemo(() => tryToSolve(puzzle), [puzzle]);
  return (
    <div class="split">
      {/* Undo and the remarks start afresh with another text. */}
      <section key={puzzle.text} class="panel section" aria-label="Solving">
        {heading}
        <ErrorText>{fault}</ErrorText>
        {solver && <SubstitutionDesk {...desk} solver={solver} />}
        {!solver && !fault && (puzzle.paper ? <PaperDesk {...desk} /> : <KeywordDesk {...desk} />)}
      </section>
      <div class="stack">
        {children}
        {solver && <Frequencies solver={solver} language={languageName(languageOf(puzzle))} />}
      </div>
    </div>
  );
}
