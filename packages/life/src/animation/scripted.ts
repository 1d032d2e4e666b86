// What a pattern's LifeViewer script means for a picture's options. Its camera is a way of its own.
import { type ParsedPattern, type Pattern, toParsed } from '../pattern/pattern';
import { stylesOf } from '../rules/legend';
import { overridden, readScript } from '../script/read';
import { hasTexts, movesCamera, SCRIPT_SIZE, type Script } from '../script/script';
import { type AnimationOptions, type Font, MAX_FPS } from './options';
import type { Scene } from './scene';

/** A script that runs for longer is filmed in longer steps. */
export const MOST_SCRIPTED_FRAMES = 600;

/** The font for the labels of a pattern's script. It is loaded only if there are any. */
export async function fontFor(pattern: Pattern): Promise<Font | undefined> {
  return hasTexts(readScript(toParsed(pattern).comments)) ? (await import('../text/typeset')).typeset : undefined;
}

/** Where a film ends, if the script says: on a generation, or just before it comes round. */
export function endOf({ stop, loop, waypoints }: Script): { generation: bigint; isLoop: boolean } | undefined {
  if (loop !== undefined && (stop === undefined || loop < stop)) return { generation: loop, isLoop: true };
  const generation = stop ?? waypoints[waypoints.length - 1].generation;
  return generation > 0n ? { generation, isLoop: false } : undefined;
}

/** How many of the script's steps make a frame. An odd number lets blinkers blink. */
export function hurryFor(steps: bigint): bigint {
  return (1n + (steps - 1n) / BigInt(MOST_SCRIPTED_FRAMES)) | 1n;
}

/** The script's time, for a camera that is not the script's. */
function timeOf(script: Script, options: AnimationOptions): AnimationOptions {
  const { gps, step } = script.waypoints[script.waypoints.length - 1];
  const time = { fps: gps && Math.min(MAX_FPS, gps), step };
  const end = endOf(script);
  const left = (end?.generation ?? 0n) - BigInt(options.from ?? 0);
  if (!end || left <= 0n || options.frames !== undefined) return time;
  const own = step ?? 1n;
  const stride = options.step === undefined ? own * hurryFor(left / own + 1n) : own;
  const frames = (left - BigInt(end.isLoop)) / stride + 1n;
  return { ...time, step: stride, frames: Math.min(MOST_SCRIPTED_FRAMES * 2, Number(frames)) };
}

/** The options with what the script says where they are silent, and the script without what they overrule. */
export function underScript(pattern: ParsedPattern, options: AnimationOptions): [AnimationOptions, Script?] {
  if (options.script === false) return [options];
  const { theme, color, background, cell, fps, step, view, follow } = options;
  const isColored = (theme ?? color ?? background) !== undefined;
  const written = readScript(pattern.comments);
  const isPlaced = view !== undefined || follow !== undefined || !movesCamera(written);
  const script = overridden(written, {
    theme: isColored ? (theme ?? 'light') : undefined,
    zoom: isPlaced ? undefined : cell,
    gps: fps,
    step: step === undefined ? undefined : BigInt(step),
  });
  const { width, height, grid, colors } = script;
  const hasSize = !isPlaced || (width ?? height) !== undefined;
  const implied: AnimationOptions = {
    ...(isPlaced ? timeOf(script, options) : {}),
    size: hasSize ? { width: width ?? SCRIPT_SIZE.width, height: height ?? SCRIPT_SIZE.height } : undefined,
    // The colours of a rule's states mean something, and a theme would lose them.
    theme: isColored || stylesOf(pattern.rule) ? undefined : script.theme,
    gridlines: options.gridColor === undefined ? grid : undefined,
    gridColor: grid ? colors.grid : undefined,
    // Labels are written on squares.
    hexagons: options.font && hasTexts(script) ? false : undefined,
  };
  const said = Object.entries(options).filter(([, value]) => value !== undefined);
  return [{ ...implied, ...Object.fromEntries(said) }, script];
}

export function scriptNotices({ script, options, lattice }: Scene): string[] {
  if (!script) return [];
  const losesTexts = hasTexts(script) && (!options.font || lattice.isHexagonal);
  const loss = `the script's labels were left out, as they need ${options.font ? 'square cells' : 'the option font'}`;
  return [...(script.notice ? [script.notice] : []), ...(losesTexts ? [loss] : [])];
}
