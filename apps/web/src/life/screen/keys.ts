// The keyboard on the screen. One table both answers the keys and is shown as their help.
import type { Point } from '@lab/life/editor';
import type { Player } from '../player';

/** What the keys do that the player cannot do alone. */
export interface KeyActions {
  copy(): Promise<void>;
}

interface Shortcut {
  /** As `nameOf` spells them. The first is the one that the help shows. */
  keys: string[];
  does: string;
  run(player: Player, actions: KeyActions): unknown;
}

/** In CSS pixels, how far an arrow key moves the camera. */
const PAN_STEP = 48;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function selectAll(player: Player): void {
  player.pick('select');
  player.act((stage) => stage.selectAll());
}

function enter(player: Player): void {
  const { tool, pen } = player.settings;
  if (tool === 'move') player.togglePlay();
  else player.act((stage) => (tool === 'select' ? stage.deselect() : stage.hand.tap(tool, pen)));
}

async function cut(player: Player, actions: KeyActions): Promise<void> {
  await actions.copy();
  await player.act((stage) => stage.editor.eraseSelection());
}

export const SHORTCUTS: Shortcut[] = [
  { keys: ['Space'], does: 'Play or pause', run: (player) => player.togglePlay() },
  { keys: ['.'], does: 'Step', run: (player) => player.step(1) },
  { keys: [','], does: 'Step back', run: (player) => player.step(-1) },
  { keys: ['Home'], does: 'Back to the start', run: (player) => player.restart() },
  { keys: [']'], does: 'Faster', run: (player) => player.setSpeed(player.speed + 1) },
  { keys: ['['], does: 'Slower', run: (player) => player.setSpeed(player.speed - 1) },
  { keys: ['+', '='], does: 'Zoom in', run: (player) => player.act((stage) => stage.zoom(2)) },
  { keys: ['-'], does: 'Zoom out', run: (player) => player.act((stage) => stage.zoom(0.5)) },
  { keys: ['F'], does: 'Fit', run: (player) => player.act((stage) => stage.fit()) },
  { keys: ['T'], does: 'Follow', run: (player) => player.act((stage) => stage.toggleFollow()) },
  { keys: ['M'], does: 'Move tool', run: (player) => player.pick('move') },
  { keys: ['D'], does: 'Draw tool', run: (player) => player.pick('draw') },
  { keys: ['E'], does: 'Erase tool', run: (player) => player.pick('erase') },
  { keys: ['S'], does: 'Select tool', run: (player) => player.pick('select') },
  { keys: ['Enter'], does: 'Draw or erase at the cursor', run: enter },
  { keys: ['Ctrl+A'], does: 'Select all', run: selectAll },
  { keys: ['Escape'], does: 'Select nothing', run: (player) => player.act((stage) => stage.deselect()) },
  {
    keys: ['R'],
    does: 'Turn the selection',
    run: (player) => player.act((stage) => stage.editor.turnSelection('rotate 90')),
  },
  {
    keys: ['X'],
    does: 'Flip it left to right',
    run: (player) => player.act((stage) => stage.editor.turnSelection('flip horizontal')),
  },
  {
    keys: ['Y'],
    does: 'Flip it top to bottom',
    run: (player) => player.act((stage) => stage.editor.turnSelection('flip vertical')),
  },
  {
    keys: ['Delete', 'Backspace'],
    does: 'Delete it',
    run: (player) => player.act((stage) => stage.editor.eraseSelection()),
  },
  { keys: ['Ctrl+C'], does: 'Copy as RLE', run: (player, actions) => player.act(actions.copy) },
  { keys: ['Ctrl+X'], does: 'Cut', run: (player, actions) => player.act(() => cut(player, actions)) },
  { keys: ['Ctrl+Z'], does: 'Undo', run: (player) => player.act((stage) => stage.editor.undo()) },
  { keys: ['Ctrl+Y', 'Ctrl+Shift+Z'], does: 'Redo', run: (player) => player.act((stage) => stage.editor.redo()) },
];

/** Such as `Space`, `R` or `Ctrl+Shift+Z`. A Mac's Command key counts as Ctrl, and AltGr as no key at all. */
function nameOf({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string {
  const plain = key === ' ' ? 'Space' : key.length === 1 ? key.toUpperCase() : key;
  if ((ctrlKey && !altKey) || metaKey) return `Ctrl+${shiftKey ? 'Shift+' : ''}${plain}`;
  return altKey && /^[A-Z]/.test(plain) ? `Alt+${plain}` : plain;
}

function onArrow(player: Player, direction: Point, withShift: boolean): void {
  const { tool, pen } = player.settings;
  const distance = PAN_STEP * devicePixelRatio * (withShift ? 4 : 1);
  player.act((stage) =>
    tool === 'move'
      ? stage.pan(direction.x * distance, direction.y * distance)
      : stage.hand.arrow(direction, tool, pen, withShift),
  );
}

/** Answers a key that was pressed on the canvas, or on a control around it that has no use for that key. */
export function onKey(event: KeyboardEvent, player: Player, actions: KeyActions): void {
  const target = event.target as HTMLElement;
  const name = nameOf(event);
  const isForControl = !target.matches('canvas') && /^(Space|Enter|Home|Arrow\w+)$/.test(name);
  if (isForControl || target.closest('dialog, select, input:not([type=radio], [type=range])')) return;
  const shortcut = SHORTCUTS.find(({ keys }) => keys.includes(name));
  if (!shortcut && !ARROWS[name]) return;
  event.preventDefault();
  player.report();
  if (shortcut) shortcut.run(player, actions);
  else onArrow(player, ARROWS[name], event.shiftKey);
}
