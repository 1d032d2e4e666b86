import { flag, optionsParser, satisfying } from '@lab/core/options';
import { type Frame, LIGHT, type Theme } from '../frame';
import { FrameDrawer } from './draw';
import { listenToPointers, type PointerTool, type ScreenPlayer } from './pointer';

/** How a canvas looks and what a pointer does on it. */
export interface CanvasOptions {
  /** Any opaque CSS colours. Those that are left out are the light theme's. */
  theme?: Partial<Theme>;
  /** Whether cells that have died leave a fading trail. They do unless this is false. */
  showsTrails?: boolean;
  /** Whether large cells have lines between them. They do unless this is false. */
  showsGridLines?: boolean;
  /** What one pointer does in place of moving the camera. */
  tool?: PointerTool;
  /** Whether the wheel is left to scroll the page, and zooms only with Ctrl or ⌘. */
  leavesWheel?: boolean;
}

const isObject = (value: unknown): boolean => typeof value === 'object';

const parseOptions = optionsParser<CanvasOptions>({
  theme: satisfying(isObject, 'an object of colours'),
  showsTrails: flag,
  showsGridLines: flag,
  leavesWheel: flag,
  tool: satisfying(isObject, 'an object of functions'),
});

/** A context spells any opaque colour as #rrggbb, and passes over what is no colour. */
function spelledOut(context: CanvasRenderingContext2D, theme: Partial<Theme>): Theme {
  const color = (name: keyof Theme): string => {
    context.fillStyle = LIGHT[name];
    context.fillStyle = theme[name] ?? LIGHT[name];
    return context.fillStyle;
  };
  return { background: color('background'), alive: color('alive'), dying: color('dying'), trail: color('trail') };
}

/**
 * Shows a player's frames on a canvas, whose size must be set by CSS, and lets pointers pan and zoom it. Attach it
 * before a pattern is opened, so that the pattern is fitted to it. Returns what ends all that.
 */
export function attachCanvas(canvas: HTMLCanvasElement, player: ScreenPlayer, options: CanvasOptions = {}): () => void {
  const { theme: colors = {}, showsTrails = true, showsGridLines = true, ...hands } = parseOptions(options);
  const context = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
  const drawer = new FrameDrawer(context);
  const theme = spelledOut(context, colors);
  let drawn: Frame | undefined;

  function draw(): void {
    if (player.frame === drawn || !player.frame) return;
    drawn = player.frame;
    drawer.draw(drawn, theme.trail, showsGridLines);
  }

  function measure(): void {
    const pixelRatio = devicePixelRatio;
    const width = Math.max(1, Math.round(canvas.clientWidth * pixelRatio));
    const height = Math.max(1, Math.round(canvas.clientHeight * pixelRatio));
    Object.assign(canvas, { width, height });
    // Setting the size wipes the canvas, so the old frame stands in until the next one comes.
    context.fillStyle = theme.background;
    context.fillRect(0, 0, width, height);
    drawn = undefined;
    draw();
    player.act((stage) => stage.setDisplay({ width, height, pixelRatio, theme, showsTrails }));
  }

  measure();
  const observer = new ResizeObserver(measure);
  observer.observe(canvas);
  const listening = new AbortController();
  listenToPointers(canvas, player, hands, listening.signal);
  const unsubscribe = player.subscribe(draw);
  return () => {
    observer.disconnect();
    listening.abort();
    unsubscribe();
  };
}
