import { describeSolution, type Game, type Solution, Table } from '@lab/boardgame';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Button } from '../ui/button';
import { useReducedMotion } from '../ui/use-media';
import { Pieces } from './pieces';
import type { Played } from './use-motion';

interface ReplayProps {
  game: Game;
  solution: Solution;
  /** Ends the replay. The game is the one to go on with. */
  onLeave(game: Game): void;
}

const PAUSE_MS = 1400;

/** Plays a solution on a copy of the game. The visitor may take over at any move, or leave their game as it was. */
export function Replay({ game, solution, onLeave }: ReplayProps): JSX.Element {
  const { moves } = solution;
  const table = useMemo(() => new Table(game), [game]);
  const [{ done, played }, setPosition] = useState<{ done: number; played?: Played }>({ done: 0 });
  const [isPlaying, setPlaying] = useState(!useReducedMotion());
  const controls = useRef<HTMLDivElement>(null);
  const isOver = done === moves.length;

  function forward(): void {
    const before = table.board;
    table.play(moves[done]);
    setPosition({ done: done + 1, played: { before, move: moves[done] } });
  }

  function back(): void {
    table.undo();
    setPosition({ done: done - 1 });
  }

  function stepping(step: () => void): () => void {
    return () => {
      setPlaying(false);
      step();
    };
  }

  useLayoutEffect(() => controls.current?.querySelector('button')?.focus({ preventScroll: true }), []);
  useEffect(() => {
    if (!isPlaying || isOver) return undefined;
    const timer = setTimeout(forward, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, done]);

  return (
    <>
      <p class="board-score">{describeSolution(solution)}</p>
      <Pieces board={table.board} played={played} suggested={moves[done]} />
      <p class="status" role="status">
        {done} of {moves.length} played
      </p>
      <div ref={controls} class="row board-tools">
        <Button
          kind="primary"
          icon={isPlaying && !isOver ? 'pause' : 'play'}
          label={isPlaying && !isOver ? 'Pause' : 'Play'}
          disabled={isOver}
          onClick={() => setPlaying(!isPlaying)}
        />
        <Button icon="back" label="Previous move" disabled={done === 0} onClick={stepping(back)} />
        <Button icon="step" label="Next move" disabled={isOver} onClick={stepping(forward)} />
        <Button onClick={() => onLeave(table.game)}>Go on from here</Button>
        <Button onClick={() => onLeave(game)}>Back to my game</Button>
      </div>
    </>
  );
}
