import { type Action, formatGame, type Game, newGame, shuffledPartner, starsOf } from '@lab/boardgame';
import { type Best, bestOf, drawStars, kindOf } from '@lab/boardgame/ui';
import { plural } from '@lab/core';
import type { JSX } from 'preact';
import { useJob } from '../jobs/use-job';
import type { World, WorldProps } from '../shell/world';
import { Button } from '../ui/button';
import { CopyButton } from '../ui/copy-button';
import { ErrorText } from '../ui/field';
import { DropTarget, download, OpenButton } from '../ui/files';
import { Progress } from '../ui/progress';
import type { jobs } from './board.worker';
import { Days } from './days';
import { DealForm } from './deal-form';
import { Rules } from './rules';
import { Stage } from './stage';
import { type BoardState, boardFormat } from './state';
import { Thumbnail } from './thumbnail';
import { useBests } from './use-bests';
import { useTurns } from './use-turns';
import '../style/workbench.css';
import './board.css';

function captionOf({ game, day, isHelped }: BoardState, best: Best | undefined): string {
  return [
    day && `The board of ${day}.`,
    best && `Your best: ${plural(best.moves, 'move')} ${drawStars(best.stars)}`,
    isHelped && starsOf(game) && 'After help, a win is not remembered.',
  ]
    .filter(Boolean)
    .join(' ');
}

function describeDeal(game: Game, seed: number): string {
  const { size, colors } = kindOf(game);
  return `This deal has ${size.width} columns, ${size.height} rows, ${colors} colours and the seed ${seed}. `;
}

/** On a phone the board is far above the buttons that change it. */
function showBoard(): void {
  scrollTo(0, 0);
}

function View({ state, update, begin, linkTo }: WorldProps<BoardState>): JSX.Element {
  const { game, seed, day } = state;
  const [bests, addWin] = useBests();
  const dealer = useJob<typeof jobs>('board');
  const reader = useJob<typeof jobs>('board');
  const turns = useTurns(game, onGame);
  const atStart = (): BoardState => ({ seed, day, game: newGame(game.start.board, game.start) });

  function onGame(next: Game): void {
    if (starsOf(next) && !state.isHelped) addWin(next, day);
    // Under another goal, the seed would deal another board.
    update(next.start.goal === game.start.goal ? { ...state, game: next } : { game: next });
  }

  function beginDealt(dealt: BoardState | undefined): void {
    if (dealt) begin(dealt);
  }

  function playDay(chosen: string): void {
    const isUnderWay = chosen === day && starsOf(game) === undefined;
    if (isUnderWay) showBoard();
    else dealer.run('dealOfTheDay', chosen).then(beginDealt);
  }

  function powerUp(action: Action): void {
    turns.play(action);
    showBoard();
  }

  async function open([file]: File[]): Promise<void> {
    const opened = await reader.run('open', file);
    beginDealt(opened && { game: opened });
  }

  async function combineWith([file]: File[]): Promise<void> {
    const other = await reader.run('open', file);
    if (other) powerUp({ type: 'combine', board: other.board });
  }

  return (
    <div class="split">
      <Stage
        game={game}
        turns={turns}
        caption={captionOf(state, bestOf(bests, game))}
        onHelp={() => update((latest) => (latest.isHelped ? latest : { ...latest, isHelped: true }))}
        onRestart={() => begin(atStart())}
        onDealAgain={() => dealer.run('dealAgain', game).then(beginDealt)}
      />
      <div class="stack no-print">
        <Days bests={bests} shown={day} onDay={playDay} />
        <section class="panel section">
          <h2>Deal</h2>
          <DealForm
            game={game}
            onDeal={(options, chosenSeed) => dealer.run('deal', options, chosenSeed).then(beginDealt)}
          />
          <Progress job={dealer} label="Dealing…" />
          <ErrorText>{dealer.error}</ErrorText>
          <Rules />
        </section>
        <section class="panel section">
          <h2>Power-ups</h2>
          <div class="row">
            <Button onClick={() => powerUp({ type: 'corners' })}>Blank the corners</Button>
            <Button onClick={() => powerUp({ type: 'combine', board: shuffledPartner(game) })}>Combine</Button>
          </div>
          <p class="hint">Combine weaves in the columns of a shuffled board. After a power-up there is no par.</p>
        </section>
        <section class="panel section">
          <h2>Keep and share</h2>
          <div class="row">
            <CopyButton icon="link" text={() => linkTo(atStart())}>
              Copy a link to this deal
            </CopyButton>
            <Button
              icon="download"
              onClick={() => download('lab-board.save', formatGame(game), 'application/octet-stream')}
            >
              Save
            </Button>
            <OpenButton onFiles={open}>Open</OpenButton>
            <OpenButton onFiles={combineWith}>Combine with a save</OpenButton>
          </div>
          <Progress job={reader} label="Opening…" />
          <ErrorText>{reader.error}</ErrorText>
          <p class="hint">
            {seed !== undefined && describeDeal(game, seed)}Saves are those of <code>lab board</code>. A text file with
            rows of letters opens too.
          </p>
        </section>
      </div>
      <DropTarget onFiles={open}>Drop a save to open it</DropTarget>
    </div>
  );
}

export const world: World<BoardState> = { ...boardFormat, View, Thumbnail };
