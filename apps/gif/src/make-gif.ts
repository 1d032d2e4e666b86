import {
  checkFormat,
  checkOutput,
  checkSeparateOutputs,
  extensionOf,
  isStandardOutput,
  note,
  plural,
  printJson,
  refuseToReplace,
  runWork,
  UsageError,
} from '@lab/cli-kit';
import type { Pattern } from '@lab/life/ui/patterns';
import { type AnimationOptions, animating, snapshotting } from '@lab/life/ui/pictures';
import { loadPattern } from '@lab/life-cli/load-pattern';
import { givesPattern, type PatternFlags } from '@lab/life-cli/pattern-options';
import { PICTURE_FORMATS, type PictureFormat, parseColor } from '@lab/render/ui';
import { ImageFolder } from './image-folder';
import { writePicture } from './write-picture';

export interface GifFlags extends PatternFlags, AnimationOptions {
  output?: string;
  images?: string | true;
  force?: boolean;
  json?: boolean;
}

/** What `--json` tells of a picture, besides where it went. */
interface Report {
  frames: number;
  cutShortAt?: bigint;
  cellsLeftOut?: bigint;
}

const FLAGS_OF_ANIMATIONS = ['images', 'frames', 'step', 'fps', 'trail'] as const;
const COLOR_FLAGS = ['color', 'background', 'gridColor'] as const;

/** Standard output, and a name whose extension says nothing, get a GIF. */
function formatOf(output: string = ''): PictureFormat {
  const extension = extensionOf(output);
  return Object.hasOwn(PICTURE_FORMATS, extension) ? (extension as PictureFormat) : 'gif';
}

/** Throws for flags that are wrong whatever the pattern, before the pattern is read. */
function checkFlags(source: string | undefined, format: PictureFormat, flags: GifFlags): void {
  const { output, images, gridColor } = flags;
  if (output !== undefined) checkFormat(output, format, 'in .apng, .png or .svg');
  const unfit = PICTURE_FORMATS[format].isStill && FLAGS_OF_ANIMATIONS.find((name) => flags[name] !== undefined);
  if (unfit)
    throw new UsageError(`--${unfit} is for an animation, and ${output} is a still; end its name in .gif or .apng`);
  if (source === undefined && !givesPattern(flags) && typeof images === 'string') {
    throw new UsageError(`${images} was read as the folder of --images; put the pattern first`);
  }
  if (images === '-') throw new UsageError('--images writes a file for each frame, so it needs a folder');
  if (flags.gridlines === false && gridColor !== undefined) {
    throw new UsageError('--grid-color and --no-gridlines contradict each other; choose one');
  }
  // The picture's palette holds only mixtures of these, or leaves them out.
  for (const option of COLOR_FLAGS) if (flags[option] !== undefined) parseColor(flags[option], option);
}

async function makeStill(pattern: Pattern, format: PictureFormat, output: string, flags: GifFlags): Promise<Report> {
  const snapshot = await runWork('Planning', snapshotting(pattern, flags));
  await writePicture(snapshot, format, output, undefined);
  return { frames: 1, cellsLeftOut: snapshot.cellsLeftOut || undefined };
}

async function makeAnimation(
  pattern: Pattern,
  format: PictureFormat,
  output: string,
  images: { folder: string; stem: string } | undefined,
  flags: GifFlags,
): Promise<Report> {
  const animation = await runWork('Planning', animating(pattern, flags));
  const folder = images && new ImageFolder(images.folder, images.stem, animation);
  const frames = await writePicture(animation, format, output, folder);
  return { frames, cutShortAt: frames === animation.mostFrames ? animation.cutShortAt : undefined };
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

  const { isStill } = PICTURE_FORMATS[format];
  const { frames, ...remarks } = isStill
    ? await makeStill(pattern, format, output, flags)
    : await makeAnimation(pattern, format, output, folder === undefined ? undefined : { folder, stem }, flags);
  const contents = isStill ? '' : `: ${plural(frames, 'frame')}${folder ? `, each also a PNG in ${folder}` : ''}`;
  if (flags.json) printJson({ output, frames, images: folder, ...remarks });
  else if (!isStandardOutput(output)) note(`Wrote ${output}${contents}`);
}
