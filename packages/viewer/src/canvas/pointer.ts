// The mouse, a pen and fingers on the canvas.
import type { Display, Point } from '../frame';
import type { Player } from '../player/player';

/** What a canvas needs of a `Stage`, which may be in a worker. */
interface Screen {
  setDisplay(display: Display): unknown;
  pan(dx: number, dy: number): unknown;
  zoom(factor: number, at?: Point): unknown;
}

/** What a canvas needs of a `Player`. */
export interface ScreenPlayer extends Pick<Player, 'frame' | 'subscribe' | 'report'> {
  act(order: (stage: Screen) => unknown): unknown;
}

/** Something that one pointer does to the cells. Points are in the canvas's own pixels. */
export interface PointerTool {
  /** Returns whether it takes the drag that begins here. If not, the drag moves the camera. */
  press(point: Point): boolean;
  drag(point: Point): void;
  release(): void;
  /** A second finger has shown that the drag began a pinch. */
  abandon(): void;
}

/** How far the wheel turns, in pixels, to double the size of a cell. A pinch on a touchpad comes as a finer wheel. */
const WHEEL_PER_DOUBLING = { wheel: 240, pinch: 70 };
const PIXELS_PER_LINE = 32;

function middleOf([one, other = one]: Point[]): Point {
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
}

function spreadOf([one, other]: Point[]): number {
  return Math.max(1, other ? Math.hypot(one.x - other.x, one.y - other.y) : 1);
}

/** One pointer uses the tool. Two fingers, or any other button than the first, move the camera whatever the tool. */
export function listenToPointers(
  canvas: HTMLCanvasElement,
  player: ScreenPlayer,
  { tool, leavesWheel }: { tool?: PointerTool; leavesWheel?: boolean },
  signal: AbortSignal,
): void {
  const down = new Map<number, Point>();
  let inUse: PointerTool | undefined;

  function pointOf({ offsetX, offsetY }: MouseEvent): Point {
    return { x: (offsetX * canvas.width) / canvas.clientWidth, y: (offsetY * canvas.height) / canvas.clientHeight };
  }

  function onDown(event: PointerEvent): void {
    canvas.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pointOf(event));
    player.report();
    inUse?.abandon();
    inUse = down.size === 1 && event.button === 0 && tool?.press(pointOf(event)) ? tool : undefined;
  }

  function onMove(event: PointerEvent): void {
    if (!down.has(event.pointerId)) return;
    const before = [...down.values()];
    const after = [...down.set(event.pointerId, pointOf(event)).values()];
    if (inUse) {
      inUse.drag(after[0]);
      return;
    }
    const [from, to] = [middleOf(before), middleOf(after)];
    player.act((stage) => stage.pan(from.x - to.x, from.y - to.y));
    if (down.size > 1) player.act((stage) => stage.zoom(spreadOf(after) / spreadOf(before), to));
  }

  function onUp(event: PointerEvent): void {
    down.delete(event.pointerId);
    inUse?.release();
    inUse = undefined;
  }

  function onWheel(event: WheelEvent): void {
    if (leavesWheel && !event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE);
    const doublings = -pixels / WHEEL_PER_DOUBLING[event.ctrlKey ? 'pinch' : 'wheel'];
    player.act((stage) => stage.zoom(2 ** doublings, pointOf(event)));
  }

  canvas.addEventListener('pointerdown', onDown, { signal });
  canvas.addEventListener('pointermove', onMove, { signal });
  canvas.addEventListener('pointerup', onUp, { signal });
  canvas.addEventListener('pointercancel', onUp, { signal });
  canvas.addEventListener('wheel', onWheel, { signal, passive: false });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
}
