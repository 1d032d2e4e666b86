import { colors, note, openKeyboard, print, Screen, type Size, stripControls } from '@lab/cli-kit';
import { withLines } from '@lab/cli-kit/lines';
import { quote } from '@lab/core';
import { stateStyles } from '@lab/life/ui/patterns';
import { type LoadedPattern, loadPattern } from '@lab/life-cli/load-pattern';
import type { PatternFlags } from '@lab/life-cli/pattern-options';
import { FOLLOW, type Order, obey, orderFor } from './orders';
import { drawLegend } from './picture';
import { KEY_HELP, Player } from './player';

export interface PlayFlags extends PatternFlags {
  paused?: boolean;
  follow?: boolean;
}

const PIPED_SIZE: Size = { width: 80, height: 22 };

/** Reads a line on the screen. `show` draws it as it grows. Escape gives undefined. */
async function ask(screen: Screen, show: (typed: string) => void): Promise<string | undefined> {
  const typed: string[] = [];
  for (;;) {
    show(typed.join(''));
    const key = (await screen.nextKey()) ?? '';
    if (key === 'return' || key === 'enter') return typed.join('');
    if (key === 'escape') return undefined;
    if (key === 'backspace') typed.pop();
    else if ([...key].length === 1) typed.push(key);
  }
}

async function playOnScreen(screen: Screen, loaded: LoadedPattern, { paused, follow }: PlayFlags): Promise<void> {
  const { bold, dim, isColorSupported } = colors();
  const styles = isColorSupported ? stateStyles(loaded.pattern) : undefined;
  const legendStyles = styles?.some(({ name }) => name) ? [styles] : [];
  const otherRows = 1 + legendStyles.length + KEY_HELP.length;
  const size = (): Size => ({ width: screen.columns, height: Math.max(1, screen.rows - otherRows) });
  const player = new Player(loaded, size());
  const { timeline } = player;
  const draw = (message: string): void => {
    player.resize(size());
    screen.draw([
      bold(player.status().slice(0, screen.columns)),
      ...player.picture(styles),
      ...legendStyles.map((named) => drawLegend(named, screen.columns)),
      ...(message ? [stripControls(message)] : KEY_HELP.map((line) => dim(line.slice(0, screen.columns)))),
    ]);
  };
  const take = async (order: Order): Promise<string> => {
    if (order.question) player.setPlaying(false);
    const question = order.question?.(player);
    const answer = question ? await ask(screen, (typed) => draw(`${question}${typed}_`)) : '';
    return answer === undefined ? '' : obey(order, player, answer);
  };

  player.isPlaying = !paused;
  let message = follow ? await take(FOLLOW) : '';
  let lastFrame = performance.now();
  for (;;) {
    timeline.work();
    draw(message);
    const untilFrame = (): number => lastFrame + 1000 / player.pace.framesPerSecond - performance.now();
    const wait = player.isPlaying ? Math.max(0, untilFrame()) : undefined;
    // Keys that came during a slow frame are all taken before the next.
    for (let key = await screen.nextKey(timeline.isBusy ? 0 : wait); key !== undefined; key = await screen.nextKey(0)) {
      if (key === 'q' || key === 'escape') return;
      const order = orderFor(key);
      message = order ? await take(order) : '';
      if (!order) player.press(key);
    }
    if (!player.isPlaying || timeline.isBusy || untilFrame() > 1) continue;
    lastFrame = performance.now();
    timeline.move(player.pace.step);
  }
}

/** With no terminal, each line is a key and perhaps its answer, an empty one steps, and each gets a picture. */
async function playFromLines(loaded: LoadedPattern, { follow }: PlayFlags): Promise<void> {
  const player = new Player(loaded, PIPED_SIZE);
  const show = (): void => {
    player.isPlaying = false;
    while (player.timeline.isBusy) player.timeline.work();
    print([player.status(), ...player.picture()].join('\n'));
  };
  const take = async (order: Order, answer: string): Promise<void> => {
    const message = await obey(order, player, answer);
    if (message) note(message);
  };
  if (follow) await take(FOLLOW, '');
  show();
  await withLines(async (lines) => {
    for await (const line of lines) {
      const [word] = line.trim().split(/\s/);
      const key = word.toLowerCase() || 'n';
      if (key === 'q') return;
      const order = orderFor(key);
      if (order) await take(order, line.trim().slice(word.length));
      if (order || player.press(key)) show();
      else note(`${quote(key)} does nothing; the keys are n, b, g, left, right, up, down, i, o, f, t, r, s and q.`);
    }
  });
}

export async function play(source: string | undefined, flags: PlayFlags): Promise<void> {
  const loaded = await loadPattern(source, flags);
  const onScreen = (screen: Screen): Promise<void> => playOnScreen(screen, loaded, flags);
  if (source === '-' && process.stdout.isTTY) {
    const keyboard = openKeyboard('play reads its keys from standard input, so give the pattern as a file');
    await Screen.open(onScreen, keyboard).finally(() => keyboard.destroy());
  } else {
    await (Screen.available ? Screen.open(onScreen) : playFromLines(loaded, flags));
  }
}
