import { capitalize } from '@lab/core';
import {
  answerMatch,
  type ClassicDirection,
  type Guess,
  guessAlong,
  type Match,
  matchState,
  P1,
  scoreboardOf,
} from '@lab/puzzle/ui/page';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../ui/button';
import { Choice } from '../ui/choice';
import { Select, TextField } from '../ui/field';
import { optionsOf } from '../ui/form';
import { attempt } from '../ui/message-of';
import { DrawableGrid } from './drawable-grid';
import { lineOf } from './letter-grid';
import type { Duel } from './state';

interface DuelViewProps {
  duel: Duel;
  onMatch(match: Match): void;
  /** More panels, under the scores. */
  children: ComponentChildren;
}

const HOW_TO_PLAY = 'Drag across a word from its first letter to its last. Harder directions score more.';

/** A guess by its word, direction and line, as in the game on paper. */
function GuessForm({ match, onGuess }: { match: Match; onGuess(guess: Guess): void }): JSX.Element {
  const { wordsLeft } = match.game;
  const [picked, setWord] = useState('');
  const [direction, setDirection] = useState<ClassicDirection>('forward');
  const [line, setLine] = useState('');
  const word = wordsLeft.includes(picked) ? picked : wordsLeft[0];
  const directions = optionsOf(scoreboardOf(match).points.map((offer) => offer.direction));

  function onSubmit(event: Event): void {
    event.preventDefault();
    onGuess({ word, direction, line: line.trim() === '' ? Number.NaN : Number(line) });
  }

  return (
    <form class="section" onSubmit={onSubmit}>
      <Select
        label="Word"
        options={wordsLeft.map((value) => ({ value, label: value }))}
        value={word}
        onValue={setWord}
      />
      <Choice label="Direction" options={directions} value={direction} onValue={setDirection} />
      <TextField label={/ward/.test(direction) ? 'Row' : 'Column'} inputMode="numeric" value={line} onValue={setLine} />
      <Button type="submit">Guess</Button>
    </form>
  );
}

/** Where's That Word? for two people at one screen, or for one and the computer. */
export function DuelView({ duel: { title, start, match }, onMatch, children }: DuelViewProps): JSX.Element {
  const [slip, setSlip] = useState<{ match: Match; message: string }>();
  const { grid, turns, wordsLeft, player: next } = match.game;
  const { players, points, outcome } = scoreboardOf(match);
  const isOver = matchState(match) === 'over';
  // Against the computer, a player's own verdict is followed at once by the answer to it, so both are shown.
  const verdicts = [turns.length - 1, turns.length].flatMap((count) => {
    const { lastTurn } = scoreboardOf({ ...match, game: { ...match.game, turns: turns.slice(0, Math.max(0, count)) } });
    return lastTurn ? `${capitalize(lastTurn.name)}: ${lastTurn.verdict}` : [];
  });

  function guess(make: () => Guess): void {
    const { fault } = attempt(() => onMatch(answerMatch(match, make())));
    if (fault) setSlip({ match, message: fault });
  }

  return (
    <div class="split">
      <section class="panel section puzzle-stage">
        <h2 dir="auto">{title}</h2>
        <ul class="puzzle-players">
          {players.map(({ player, name, score }) => (
            <li
              key={player}
              class={player === P1 ? 'puzzle-first' : 'puzzle-second'}
              aria-current={!isOver && player === next}
            >
              <span>{capitalize(name)}</span> <strong>{score}</strong>
            </li>
          ))}
        </ul>
        <DrawableGrid
          isNumbered
          grid={grid}
          loops={turns.flatMap(({ found, player }) =>
            found ? { ...lineOf(found), look: player === P1 ? 'puzzle-first' : 'puzzle-second' } : [],
          )}
          onLine={(line) => guess(() => guessAlong(grid, line))}
        />
        <div class="status" role="status">
          {slip?.match === match ? slip.message : verdicts.map((verdict, index) => <p key={index}>{verdict}</p>)}
          {turns.length === 0 && slip?.match !== match && HOW_TO_PLAY}
          {isOver && <p class="status won">{outcome}</p>}
        </div>
      </section>
      <div class="stack">
        <section class="panel section">
          <h2>{isOver ? 'No words are left' : `${capitalize(next)}’s turn`}</h2>
          <ul class="puzzle-words">
            {start.game.wordsLeft.map((word) => (
              <li key={word} dir="auto" class={wordsLeft.includes(word) ? undefined : 'found'}>
                {wordsLeft.includes(word) ? word : <s>{word}</s>}
                {!wordsLeft.includes(word) && <span class="unseen"> found</span>}
              </li>
            ))}
          </ul>
          {!isOver && (
            <>
              <p class="hint">{`Points now: ${points.map((offer) => `${offer.direction} ${offer.points}`).join(', ')}.`}</p>
              <details class="no-print">
                <summary>Guess by row or column</summary>
                <GuessForm match={match} onGuess={(typed) => guess(() => typed)} />
              </details>
            </>
          )}
        </section>
        {children}
      </div>
    </div>
  );
}
