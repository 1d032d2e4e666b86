import {
  blamingFlags,
  checkFormat,
  checkOutput,
  checkSeparateOutputs,
  extensionOf,
  isStandardOutput,
  note,
  plural,
  printJson,
  refuseToReplace,
  UsageError,
  writeOutput,
} from '@lab/cli-kit';
import { groupDigits, LabError } from '@lab/core';
import { type Pattern, parsePattern } from '@lab/life/ui/patterns';
import { type AnimationOptions, animate, snapshot } from '@lab/life/ui/pictures';
import { loadPattern } from '@lab/life-cli/load-pattern';
import { noteAside } from '@lab/life-cli/notices';
import type { PatternFlags } from '@lab/life-cli/pattern-options';
import { encodePng, encodeSvg, GifEncoder } from '@lab/render';
import { ImageFolder } from './image-folder';
import { writeAnimation } from './write-animation';

export interface GifFlags extends PatternFlags, AnimationOptions {
  output?: string;
  images?: string | true;
  force?: boolean;
  json?: boolean;
}

type Format = (typeof FORMATS)[number];

/** What `--json` tells of a picture, besides where it went. */
interface Report {
  frames: number;
  cutShortAt?: bigint;
  cellsLeftOut?: bigint;
}

const FORMATS = ['gif', 'apng', 'png', 'svg'] as const;
const FLAGS_OF_ANIMATIONS = ['images', 'frames', 'step', 'fps', 'trail'] as const;
const ONE_LASTING_CELL = 'x = 1, y = 1, rule = B3/S0:P1,1\no!';

/** Standard output, and a name whose extension says nothing, get a GIF. */
function formatOf(output: string = ''): Format {
  return FORMATS.find((format) => format === extensionOf(output)) ?? 'gif';
}

function isStill(format: Format): format is 'png' | 'svg' {
  return format === 'png' || format === 'svg';
}

/** Throws for flags that are wrong whatever the pattern, before the pattern is read. */
function checkFlags(source: string | undefined, format: Format, flags: GifFlags): void {
  const { output, images, color, background, gridColor } = flags;
  if (output !== undefined) checkFormat(output, format, 'in .apng, .png or .svg');
  const unfit = isStill(format) && FLAGS_OF_ANIMATIONS.find((name) => flags[name] !== undefined);
  if (unfit)
    throw new UsageError(`--${unfit} is for an animation, and ${output} is a still; end its name in .gif or .apng`);
  if (source === undefined && !flags.soup && typeof images === 'string') {
    throw new UsageError(`${images} was read as the folder of --images; put the pattern first`);
  }
  if (images === '-') throw new UsageError('--images writes a file for each frame, so it needs a folder');
  if (flags.gridlines === false && gridColor !== undefined) {
    throw new UsageError('--grid-color and --no-gridlines contradict each other; choose one');
  }
  const palette = [color, background, gridColor].filter((given) => given !== undefined);
  // An encoder reads its colours as soon as it is made.
  if (palette.length > 0) blamingFlags(() => new GifEncoder({ palette, cellSize: 1 }));
}

/** Plans a picture. If that fails even for a board of one cell, then the flags are at fault, not the pattern. */
function planning<Picture>(
  plan: (pattern: Pattern, options: AnimationOptions) => Picture,
  pattern: Pattern,
  flags: GifFlags,
): Picture {
  try {
    return plan(pattern, flags);
  } catch (error) {
    if (error instanceof LabError)
      blamingFlags(() => plan(parsePattern(ONE_LASTING_CELL), { ...flags, from: undefined }));
    throw error;
  }
}

async function makeStill(pattern: Pattern, format: 'png' | 'svg', output: string, flags: GifFlags): Promise<Report> {
  const { frame, style, cellsLeftOut } = planning(snapshot, pattern, flags);
  await writeOutput(output, (format === 'png' ? encodePng : encodeSvg)(frame, style));
  if (cellsLeftOut === 0n) return { frames: 1 };
  noteAside(`the picture leaves out ${plural(cellsLeftOut, 'far-flung cell')}; --view chooses what it shows`);
  return { frames: 1, cellsLeftOut };
}

async function makeAnimation(
  pattern: Pattern,
  format: 'gif' | 'apng',
  output: string,
  images: { folder: string; stem: string } | undefined,
  flags: GifFlags,
): Promise<Report> {
  const animation = planning(animate, pattern, flags);
  const folder = images && new ImageFolder(images.folder, images.stem, animation);
  const frames = await writeAnimation(animation, format, output, folder);
  const { cutShortAt, mostFrames } = animation;
  if (cutShortAt === undefined || frames < mostFrames) return { frames };
  noteAside(
    `cut short at generation ${groupDigits(cutShortAt)}, and the pattern goes on; --frames and --step show more`,
  );
  return { frames, cutShortAt };
}

export async function makeGif(source: string | undefined, flags: GifFlags): Promise<void> {
  const format = formatOf(flags.output);
  checkFlags(source, format, flags);
  const { pattern, stem } = await loadPattern(source, flags);
  const output = flags.output ?? `${stem}.gif`;
  const folder = flags.images === true ? `${stem}_images` : flags.images;
  if (flags.output === undefined) refuseToReplace(output, flags.force);
  if (flags.images === true) refuseToReplace(folder as string, flags.force);
  const name = `the ${format.toUpperCase()}`;
  checkSeparateOutputs([name, output], ['--images', folder], ['--json', flags.json ? '-' : undefined]);
  checkOutput(output, source, flags.force);

  const { frames, ...remarks } = isStill(format)
    ? await makeStill(pattern, format, output, flags)
    : await makeAnimation(pattern, format, output, folder === undefined ? undefined : { folder, stem }, flags);
  const contents = isStill(format)
    ? ''
    : `: ${plural(frames, 'frame')}${folder ? `, each also a PNG in ${folder}` : ''}`;
  if (flags.json) printJson({ output, frames, images: folder, ...remarks });
  else if (!isStandardOutput(output)) note(`Wrote ${output}${contents}`);
}
