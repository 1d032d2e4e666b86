import { colors, note, openKeyboard, print, Screen, type Size, withLines } from '@lab/cli-kit';
import { quote } from '@lab/core';
import { type Pattern, stateStyles } from '@lab/life';
import { loadPattern } from '@lab/life-cli/load-pattern';
import type { PatternFlags } from '@lab/life-cli/pattern-options';
import { drawLegend } from './picture';
import { KEY_HELP, Player } from './player';

export interface PlayFlags extends PatternFlags {
  paused?: boolean;
}

const PIPED_SIZE: Size = { width: 80, height: 22 };

async function playOnScreen(screen: Screen, pattern: Pattern, paused: boolean): Promise<void> {
  const { bold, dim, isColorSupported } = colors();
  const styles = isColorSupported ? stateStyles(pattern) : undefined;
  const legendStyles = styles?.some(({ name }) => name) ? [styles] : [];
  const size = (): Size => ({ width: screen.columns, height: Math.max(1, screen.rows - 2 - legendStyles.length) });
  const player = new Player(pattern, size());
  const { timeline } = player;
  player.isPlaying = !paused;
  let lastFrame = performance.now();
  for (;;) {
    timeline.work();
    player.resize(size());
    screen.draw([
      bold(player.status().slice(0, screen.columns)),
      ...player.picture(styles),
      ...legendStyles.map((named) => drawLegend(named, screen.columns)),
      dim(KEY_HELP.slice(0, screen.columns)),
    ]);
    const untilFrame = (): number => lastFrame + player.frameMs - performance.now();
    const wait = player.isPlaying ? Math.max(0, untilFrame()) : undefined;
    // Keys that came during a slow frame are all taken before the next.
    for (let key = await screen.nextKey(timeline.isBusy ? 0 : wait); key !== undefined; key = await screen.nextKey(0)) {
      if (key === 'q' || key === 'escape') return;
      player.press(key);
    }
    if (!player.isPlaying || timeline.isBusy || untilFrame() > 1) continue;
    lastFrame = performance.now();
    timeline.move(player.step);
  }
}

/** With no terminal, each line is a key, an empty one steps, and each answer is a picture. */
async function playFromLines(pattern: Pattern): Promise<void> {
  const player = new Player(pattern, PIPED_SIZE);
  const show = (): void => {
    player.isPlaying = false;
    while (player.timeline.isBusy) player.timeline.work();
    print([player.status(), ...player.picture()].join('\n'));
  };
  show();
  await withLines(async (lines) => {
    for await (const line of lines) {
      const key = line.trim().toLowerCase() || 'n';
      if (key === 'q') return;
      if (player.press(key)) show();
      else note(`${quote(key)} does nothing; the keys are n, b, left, right, up, down, i, o, f, r and q.`);
    }
  });
}

export async function play(source: string | undefined, flags: PlayFlags): Promise<void> {
  const { pattern } = await loadPattern(source, flags);
  const onScreen = (screen: Screen): Promise<void> => playOnScreen(screen, pattern, flags.paused ?? false);
  if (source === '-' && process.stdout.isTTY) {
    const keyboard = openKeyboard('play reads its keys from standard input, so give the pattern as a file');
    await Screen.open(onScreen, keyboard).finally(() => keyboard.destroy());
  } else {
    await (Screen.available ? Screen.open(onScreen) : playFromLines(pattern));
  }
}
