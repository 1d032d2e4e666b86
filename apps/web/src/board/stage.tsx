import {
  type Advice,
  adoptGoal,
  describeHint,
  describeScore,
  describeSolution,
  describeVerdict,
  type Game,
  type Solution,
  standingOf,
} from '@lab/boardgame';
import { describeStars } from '@lab/boardgame/ui';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useJob } from '../jobs/use-job';
import { Button } from '../ui/button';
import { ErrorText } from '../ui/field';
import { Progress } from '../ui/progress';
import type { jobs } from './board.worker';
import { PlayableBoard } from './playable-board';
import { Replay } from './replay';
import { useKeys } from './use-keys';
import type { Turns } from './use-turns';

interface StageProps {
  game: Game;
  turns: Turns;
  /** What stands under the score. */
  caption: string;
  /** Hears that a hint or the solution is shown. */
  onHelp(): void;
  onRestart(): void;
  onDealAgain(): void;
}

/** What a search has found for one game. */
interface Finding {
  game: Game;
  hint?: Solution;
  solution?: Solution;
}

const HOW_TO_START = 'Drag a piece onto a neighbour. Make 2×2 squares of one colour.';

function isWin({ status }: Solution): boolean {
  return status === 'optimal' || status === 'solved';
}

function describeFinding({ hint, solution }: Finding): string | undefined {
  return (hint && describeHint(hint)) ?? (solution && describeSolution(solution));
}

/** The board with its score and its tools, or else a solution being played on it. */
export function Stage({ game, turns, caption, onHelp, onRestart, onDealAgain }: StageProps): JSX.Element {
  const search = useJob<typeof jobs>('board');
  const advice = useRef<Advice>();
  const stage = useRef<HTMLElement>(null);
  const [found, setFound] = useState<Finding>();
  const finding: Finding = found?.game === game ? found : { game };
  const { state, obstacle } = standingOf(game);
  const isWon = state === 'won';
  const isFresh = game.actions.length === 0;
  const status = [describeFinding(finding) ?? turns.remark, describeVerdict(game), describeStars(game)]
    .filter(Boolean)
    .join(' ');
  const replayed = finding.solution && isWin(finding.solution) ? finding.solution : undefined;

  useLayoutEffect(() => () => search.cancel(), [game, search]);

  function focusBoard(): void {
    // The board may only appear with the next render.
    setTimeout(() => stage.current?.querySelector('table')?.focus({ preventScroll: true }));
  }

  async function askForHint(): Promise<void> {
    if (isWon) return;
    const given = await search.run('advise', game, advice.current);
    if (!given) return;
    advice.current = given;
    onHelp();
    setFound({ game, hint: given.hint });
    focusBoard();
  }

  async function askForSolution(): Promise<void> {
    const solution = await search.run('solve', game);
    if (solution) onHelp();
    setFound({ game, solution });
  }

  function leaveReplay(reached: Game): void {
    setFound(undefined);
    if (reached !== game) turns.change(() => reached);
    focusBoard();
  }

  useKeys((event) => {
    const { undo, redo } = turns;
    const shortcuts: Record<string, () => void> =
      event.ctrlKey || event.metaKey
        ? { z: event.shiftKey ? redo : undo, y: redo }
        : { u: undo, backspace: undo, r: redo, h: askForHint, n: onDealAgain };
    const shortcut = shortcuts[event.key.toLowerCase()];
    if (!shortcut || replayed) return;
    event.preventDefault();
    shortcut();
  });

  if (replayed) {
    return (
      <section ref={stage} class="panel section board-stage" aria-label="Solution">
        <Replay game={game} solution={replayed} onLeave={leaveReplay} />
      </section>
    );
  }
  return (
    <section ref={stage} class="panel section board-stage" aria-label="Game">
      <p class="board-score">{describeScore(game)}</p>
      {caption && <p class="hint">{caption}</p>}
      <PlayableBoard
        board={game.board}
        played={turns.played}
        suggested={finding.hint?.moves[0]}
        onMove={(move) => {
          setFound(undefined);
          return turns.play({ type: 'move', ...move });
        }}
      />
      <p class={`status ${isWon ? 'won' : ''}`} role="status">
        {status || (isFresh && HOW_TO_START)}
      </p>
      <div class="row board-tools">
        <Button icon="undo" label="Undo" disabled={isFresh} onClick={turns.undo} />
        <Button icon="redo" label="Redo" disabled={!turns.canRedo} onClick={turns.redo} />
        <Button icon="restart" label="Restart" disabled={isFresh} onClick={onRestart} />
        <Button icon="hint" disabled={isWon} onClick={askForHint}>
          Hint
        </Button>
        <Button icon="play" disabled={isWon} onClick={askForSolution}>
          Solution
        </Button>
        <Button kind={isWon ? 'primary' : 'plain'} icon="shuffle" onClick={onDealAgain}>
          New game
        </Button>
        {obstacle && game.goal === 'clear' && (
          <Button onClick={() => turns.change(() => adoptGoal(game, 'three'))}>Play to leave three of each</Button>
        )}
      </div>
      <Progress job={search} label="Thinking…" />
      <ErrorText>{search.error}</ErrorText>
    </section>
  );
}
