import { SPEEDS } from '@lab/life/editor';
import type { PatternData } from '@lab/life/ui/patterns';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { WorldProps } from '../shell/world';
import { messageOf } from '../ui/message-of';
import { clearWarnings, warn } from '../ui/notices';
import { useReducedMotion } from '../ui/use-media';
import type { Reading } from './jobs/reading';
import type { Player } from './player';
import { EMPTY, type LifeState, type Source } from './state';

/** Puts patterns on the screen. Both methods fail with the package's message if the pattern cannot be made. */
export interface Opener {
  /** Begins new work. */
  open(source: Source, read?: Pick<Reading, 'data' | 'notices'>): Promise<void>;
  /** Adds the cells to the pattern that is there, as a selection. */
  insert(source: Source, read?: Pick<Reading, 'data' | 'notices'>): Promise<void>;
}

type Kept = Pick<LifeState, 'source' | 'generation'>;

const NOT_KEPT = 'This pattern is too large for the browser to keep over a reload. Download any changes to keep them.';

function isSameSource(one: Source, other: Source): boolean {
  const fields = new Map(Object.entries(other));
  return Object.entries(one).every(([name, value]) => fields.get(name) === value);
}

export function warnOf(notices: string[] = []): void {
  for (const notice of notices) warn(messageOf(notice));
}

/** On a phone the panel lies below the cells, which would otherwise change unseen. */
function showScreen(): void {
  document.querySelector('.life-stage')?.scrollIntoView({ block: 'nearest' });
}

/** The generation to come back to: none at the start, and the last one for as long as time is moving. */
function pausedAt({ status, state }: Player, last: string | undefined): string | undefined {
  if (state !== 'paused') return last;
  return status?.generation === status?.first ? undefined : String(status?.generation);
}

/** Opens the state's pattern, keeps the state in step with edits and pauses, and gives the means to open others. */
export function useOpener(player: Player, props: WorldProps<LifeState>): Opener {
  const isStill = useReducedMotion();
  const latest = useRef({ ...props, isStill });
  latest.current = { ...props, isStill };
  const kept = useRef<Kept>(props.state);

  /** Gives the notices of the pattern's script. */
  async function show({ source, generation }: Kept, data?: PatternData): Promise<string[]> {
    const emerges = source.kind === 'text' && source.emerges;
    const isDrawing = (source.kind === 'text' && !emerges) || source.kind === 'too large';
    const plays = generation === undefined && !isDrawing && !latest.current.isStill;
    const target = generation === undefined ? undefined : BigInt(generation);
    const notices: string[] = [];
    await player.open(
      async (stage) => {
        const { autostart, notice } = await stage.openSource(source, data, target);
        // A speed that is set while the pattern opens gives way to its script's.
        player.setSpeed(source.kind.endsWith('soup') ? SPEEDS.everyFrame : SPEEDS.watchable);
        if (emerges) player.setSpeed(SPEEDS.everyFrame + 1);
        if (autostart && generation === undefined && !latest.current.isStill) player.play();
        if (notice) notices.push(notice);
      },
      plays ? 'play' : 'pause',
    );
    kept.current = { source, generation };
    // The place where the gliders build is empty at first, so those that stand still are shown where they are.
    if (emerges && !plays && target === undefined) player.act((stage) => stage.fit());
    return notices;
  }

  // The state is opened once. After that it follows the player.
  useLayoutEffect(() => {
    show(props.state).then(warnOf, (error) => {
      warn(`The pattern cannot be opened. ${messageOf(error)}`);
      return show({ source: EMPTY });
    });
    let seen = player.frame;
    return player.subscribe(() => {
      if (player.frame === seen || !player.description) return;
      seen = player.frame;
      const isEdited = !isSameSource(player.description.source, kept.current.source);
      const { source } = isEdited ? player.description : kept.current;
      const generation = pausedAt(player, isEdited ? undefined : kept.current.generation);
      if (!isEdited && generation === kept.current.generation) return;
      if (isEdited && source.kind === 'too large') warn(NOT_KEPT);
      kept.current = { source, generation };
      latest.current.update((state) => ({ ...state, source, generation }));
    });
  }, [player]);

  return useMemo<Opener>(
    () => ({
      async open(source, read): Promise<void> {
        const notices = await show({ source }, read?.data);
        clearWarnings();
        latest.current.begin({ source });
        player.pick(source === EMPTY ? 'draw' : 'move');
        warnOf([...(read?.notices ?? []), ...notices]);
        if (source.kind === 'too large') warn(NOT_KEPT);
      },
      async insert(source, read): Promise<void> {
        player.pick('select');
        showScreen();
        warnOf([
          ...(read?.notices ?? []),
          ...(await player.attempt((stage) => stage.insertSource(source, read?.data))),
        ]);
      },
    }),
    [player],
  );
}
