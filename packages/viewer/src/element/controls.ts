// What a reader can do, by a button or by a key.
import type { Remote } from 'comlink';
import type { Player } from '../player/player';
import type { ElementStage } from './element-stage';

export type ElementPlayer = Player<Remote<ElementStage>>;

/** What the controls work on. */
export interface Controlled {
  player: ElementPlayer;
  toggleFullScreen(): void;
  copyRle(): void;
}

export interface Control {
  /** As `KeyboardEvent.key` gives them, in small letters. */
  keys: string[];
  /** A control without one is only a key. The icon is a path in a square of 16. */
  button?: { name: string; icon: string; isMinor?: boolean };
  act(viewer: Controlled): unknown;
}

const PAN_PIXELS = 48;

function pan(key: string, across: number, down: number): Control {
  const pixels = (): number => PAN_PIXELS * devicePixelRatio;
  return { keys: [key], act: ({ player }) => player.act((stage) => stage.pan(across * pixels(), down * pixels())) };
}

export const PAUSE: NonNullable<Control['button']> = { name: 'Pause', icon: 'M5 3v10M11 3v10' };

export const PLAY = {
  keys: [' ', 'enter'],
  button: { name: 'Play', icon: 'M4 2.5l9 5.5-9 5.5z' },
  act: ({ player }: Controlled): void => (player.isPlaying ? player.pause() : player.play()),
} satisfies Control;

export const FULL_SCREEN: Control = {
  keys: ['f'],
  button: { name: 'Full screen', icon: 'M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4' },
  act: (viewer) => viewer.toggleFullScreen(),
};

/** The buttons to the left of the counts, and those to the right. */
export const TIME_CONTROLS: Control[] = [
  {
    keys: ['r'],
    button: { name: 'Restart', icon: 'M3 8a5 5 0 1 0 1.5-3.6L3 6M3 2.5V6h3.5' },
    act: ({ player }) => player.goTo(player.status?.first ?? 0),
  },
  { keys: [','], button: { name: 'Back', icon: 'M4 3v10M12 3L7 8l5 5' }, act: ({ player }) => player.step(-1) },
  PLAY,
  { keys: ['.'], button: { name: 'Step', icon: 'M12 3v10M4 3l5 5-5 5' }, act: ({ player }) => player.step(1) },
  {
    keys: ['['],
    button: { name: 'Slower', icon: 'M7 4L3 8l4 4M13 4L9 8l4 4' },
    act: ({ player }) => player.setSpeed(player.speed - 1),
  },
  {
    keys: [']'],
    button: { name: 'Faster', icon: 'M3 4l4 4-4 4M9 4l4 4-4 4' },
    act: ({ player }) => player.setSpeed(player.speed + 1),
  },
];

export const VIEW_CONTROLS: Control[] = [
  {
    keys: ['-'],
    button: { name: 'Zoom out', icon: 'M3 8h10', isMinor: true },
    act: ({ player }) => player.act((stage) => stage.zoom(1 / 2)),
  },
  {
    keys: ['+', '='],
    button: { name: 'Zoom in', icon: 'M3 8h10M8 3v10', isMinor: true },
    act: ({ player }) => player.act((stage) => stage.zoom(2)),
  },
  {
    keys: ['0'],
    button: { name: 'Reset view', icon: 'M8 1v3M8 12v3M1 8h3M12 8h3M4 8a4 4 0 0 0 8 0 4 4 0 0 0-8 0' },
    act: ({ player }) => player.act((stage) => stage.reframe()),
  },
  {
    keys: ['c'],
    button: { name: 'Copy RLE', icon: 'M6 6h8v8H6zM3.5 10H2V2h8v1.5' },
    act: (viewer) => viewer.copyRle(),
  },
  FULL_SCREEN,
  pan('arrowleft', -1, 0),
  pan('arrowright', 1, 0),
  pan('arrowup', 0, -1),
  pan('arrowdown', 0, 1),
];
