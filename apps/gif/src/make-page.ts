import { checkOutput, note, printJson, UsageError, writeOutput } from '@lab/cli-kit';
import { formatPattern } from '@lab/life/ui/patterns';
import { loadPattern } from '@lab/life-cli/load-pattern';
import { VIEWER_CODE } from '@lab/viewer/ui/code';
import { RANGES, viewerPage } from '@lab/viewer/ui/markup';
import type { GifFlags } from './flags';

/** What a live pattern cannot take: its reader moves the camera and the time. */
const FLAGS_OF_PICTURES = [
  ...['images', 'maxSize', 'frames', 'from', 'view', 'follow', 'hold', 'plays'],
  ...['color', 'background', 'gridColor', 'trail', 'age', 'label'],
] as (keyof GifFlags)[];

function checkRange(flag: string, value: number | bigint | undefined, [least, most]: readonly [number, number]): void {
  if (value === undefined || (value >= least && value <= most)) return;
  throw new UsageError(`for a page, ${flag} should be from ${least} to ${most}`);
}

/** Writes a web page that plays the pattern in a `<life-viewer>`, and needs no other file. */
export async function makePage(source: string | undefined, output: string, flags: GifFlags): Promise<void> {
  const unfit = FLAGS_OF_PICTURES.find((name) => flags[name] !== undefined);
  if (unfit) {
    const flag = `--${flags[unfit] === false ? 'no-' : ''}${unfit.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`)}`;
    throw new UsageError(`${flag} is for a picture, and ${output} is a live page; end its name in .gif`);
  }
  const { theme, gridlines, cell, fps, step, size, script } = flags;
  checkRange('--cell', cell, RANGES.zoom);
  checkRange('--fps', fps, RANGES.gps);
  checkRange('--step', step, RANGES.step);
  for (const side of Object.values(size ?? {})) checkRange('a side of --size', side, RANGES.side);
  const attributes = {
    autoplay: true,
    theme,
    grid: gridlines,
    zoom: cell,
    gps: fps,
    step,
    ...size,
    script: script === false ? false : undefined,
  };
  const { pattern, stem } = await loadPattern(source, flags);
  checkOutput(output, source, flags.force);
  await writeOutput(output, viewerPage(formatPattern(pattern), attributes, pattern.name ?? stem, VIEWER_CODE));
  if (flags.json) printJson({ output });
  else note(`Wrote ${output}`);
}
