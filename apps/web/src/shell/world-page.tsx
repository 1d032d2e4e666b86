import type { JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { NOT_LOADED } from '../jobs/start-worker';
import { Desk } from '../state/desk';
import { Button } from '../ui/button';
import { ErrorText } from '../ui/field';
import { messageOf } from '../ui/message-of';
import { warn } from '../ui/notices';
import { useRedraw } from '../ui/use-redraw';
import { RecentWork } from './recent-work';
import type { World, WorldCard, WorldProps } from './world';

interface Opened {
  world: World<unknown>;
  desk: Desk<unknown>;
  /** Aborted when the visitor leaves. A job that ends after that must not change the work that is then in hand. */
  signal: AbortSignal;
}

/** Each world's desk lasts as long as the page, so that the menu leads back to the work that was left there. */
const desks = new Map<string, Desk<unknown>>();

async function openWorld(card: WorldCard, signal: AbortSignal): Promise<Opened | undefined> {
  const { world } = await card.load();
  if (signal.aborted) return undefined;
  const desk = desks.get(card.id) ?? new Desk(card.id, world, warn);
  desks.set(card.id, desk);
  signal.addEventListener('abort', () => desk.leave());
  await desk.open();
  return { world, desk, signal };
}

/** New work is at the top of its world, and on a phone the button that began it is far below. */
function showTop(): void {
  const top = document.querySelector('.world');
  if (top && top.getBoundingClientRect().top < 0) top.scrollIntoView();
}

/** A world's view on its desk. If the view fails on some state, the visitor can still start afresh. */
function WorldView({ world, desk, signal, name, redraw }: Opened & { name?: string; redraw(): void }): JSX.Element {
  const [failure, recover] = useErrorBoundary();
  const actions = useMemo<Omit<WorldProps<unknown>, 'state'>>(
    () => ({
      update(next: unknown): void {
        if (!signal.aborted) desk.update(typeof next === 'function' ? next(desk.state) : next);
        redraw();
      },
      begin(next: unknown): void {
        if (signal.aborted) return;
        desk.begin(next);
        redraw();
        showTop();
      },
      linkTo: async (state: unknown): Promise<string> => new URL(await desk.fragmentOf(state), location.href).href,
    }),
    [desk, signal, redraw],
  );

  function openExample(): void {
    desk.begin(world.example());
    recover();
    redraw();
  }

  if (!failure) return <world.View state={desk.state} name={name} {...actions} />;
  return (
    <div class="panel stack">
      <ErrorText>{`This cannot be shown. ${messageOf(failure)}`}</ErrorText>
      <div class="row">
        <Button onClick={openExample}>Open the example</Button>
      </div>
    </div>
  );
}

/** Loads a world and its work, and shows them under the world's name. */
export function WorldPage({ card, onArrive }: { card: WorldCard; onArrive(): void }): JSX.Element {
  const [opened, setOpened] = useState<Opened>();
  const [hasFailed, setFailed] = useState(false);
  const redraw = useRedraw();
  // Reading a piece takes time, and its name changes only while the list is open.
  const [closings, setClosings] = useState(0);
  const name = useMemo(() => opened?.desk.shelf.get(opened.desk.id)?.name, [opened?.desk.id, closings]);

  useLayoutEffect(() => {
    const visit = new AbortController();
    openWorld(card, visit.signal).then(setOpened, () => setFailed(true));
    return () => visit.abort();
  }, [card]);

  function restart(): void {
    opened?.desk.restart();
    onArrive();
  }

  return (
    <div class="world">
      <div class="row spread no-print">
        <h1>{card.name}</h1>
        {opened && (
          <div class="row">
            {opened.desk.canRestart && (
              <Button kind="quiet" icon="restart" title="What has been done stays under Recent work." onClick={restart}>
                Start afresh
              </Button>
            )}
            <RecentWork
              desk={opened.desk}
              Thumbnail={opened.world.Thumbnail}
              Emblem={card.Picture}
              onArrive={onArrive}
              onClose={() => setClosings(closings + 1)}
            />
          </div>
        )}
      </div>
      {opened && <WorldView {...opened} name={name} redraw={redraw} />}
      {!opened && !hasFailed && <p class="hint late">Loading…</p>}
      {hasFailed && (
        <div class="row">
          <ErrorText>{NOT_LOADED}</ErrorText>
          <Button onClick={() => location.reload()}>Try again</Button>
        </div>
      )}
    </div>
  );
}
