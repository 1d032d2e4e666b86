import type { JSX } from 'preact';
import { Progress } from '../../ui/progress';
import { shown } from '../numbers';
import type { Player } from '../player';
import { usePlayer } from '../use-player';

/** What a screen reader is told: the cursor or the selection as it moves, or else where a pause or a step ended. */
function announcement({ status, state, description }: Player): string {
  if (!status || state !== 'paused') return '';
  const { selection, cursor, generation, population } = status;
  if (selection) return `Selected ${selection.width} by ${selection.height} at ${selection.x}, ${selection.y}`;
  if (cursor) return `${cursor.x}, ${cursor.y}: ${description?.states[cursor.state]?.name ?? `state ${cursor.state}`}`;
  return `At generation ${shown(generation)}, with ${shown(population)} cells`;
}

/** The generation and the population, in a corner of the cells. */
export function Readout({ player }: { player: Player }): JSX.Element {
  const status = usePlayer(player, ({ status }) => status);
  const spoken = usePlayer(player, announcement);
  return (
    <>
      {status && (
        <p class="life-overlay life-readout">
          <span>
            Generation <b>{shown(status.generation)}</b>
          </span>{' '}
          <span>
            Population <b>{shown(status.population)}</b>
          </span>{' '}
          {status.selection && (
            <span>
              Selection{' '}
              <b>
                {shown(status.selection.width)}×{shown(status.selection.height)}
              </b>
            </span>
          )}
        </p>
      )}
      <p class="unseen" aria-live="polite">
        {spoken}
      </p>
    </>
  );
}

/** The bar for a generation that is slow to come. */
export function Journey({ player }: { player: Player }): JSX.Element | null {
  const status = usePlayer(player, ({ status, state }) => (state === 'seeking' ? status : undefined));
  if (!status || status.generation === status.target) return null;
  const { generation, target, first } = status;
  const progress = target > generation ? Number((1000n * (generation - first)) / (target - first)) / 1000 : undefined;
  const job = { running: true, progress, cancel: () => player.pause() };
  return (
    <div class="life-overlay life-journey late">
      <Progress job={job} label={`Going to ${shown(target)}`} />
    </div>
  );
}
