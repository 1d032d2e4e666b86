import {
  checkFormat,
  checkOutput,
  checkSeparateOutputs,
  extensionOf,
  isStandardOutput,
  longJob,
  note,
  plural,
  printJson,
  refuseToReplace,
  runWork,
  UsageError,
} from '@lab/cli-kit';
import type { Pattern } from '@lab/life/ui/patterns';
import { type Animation, animating, fontFor, type SizeLimit, type Snapshot, snapshotting } from '@lab/life/ui/pictures';
import { loadPattern } from '@lab/life-cli/load-pattern';
import { givesPattern } from '@lab/life-cli/pattern-options';
import {
  isVideoFormat,
  PICTURE_FORMATS,
  type PictureFormat,
  parseColor,
  pictureBytes,
  type VideoFormat,
  videoWithin,
} from '@lab/render/ui';
import { readFileSize } from '@lab/render/ui/file-size';
import type { GifFlags } from './flags';
import { ImageFolder } from './image-folder';
import { writePicture, writeVideo } from './write-picture';

/** What `--json` tells of a picture, besides where it went. */
interface Report {
  frames: number;
  cutShortAt?: bigint;
  cellsLeftOut?: bigint;
}

const FLAGS_OF_ANIMATIONS = ['images', 'frames', 'step', 'fps', 'hold', 'plays'] as const;

type Format = PictureFormat | VideoFormat;

/** Standard output, and a name whose extension says nothing, get a GIF. */
function formatOf(output: string = ''): Format {
  const extension = extensionOf(output);
  return Object.hasOwn(PICTURE_FORMATS, extension) || isVideoFormat(extension) ? (extension as Format) : 'gif';
}

function isStill(format: Format): format is 'png' | 'svg' {
  return !isVideoFormat(format) && PICTURE_FORMATS[format].isStill;
}

function limitOf(maxSize: number | undefined, format: PictureFormat): SizeLimit<Animation | Snapshot> | undefined {
  return maxSize ? { maxSize, encode: (picture) => pictureBytes(picture, format) } : undefined;
}

/** Throws for flags that are wrong whatever the pattern, before the pattern is read. */
function checkFlags(source: string | undefined, format: Format, flags: GifFlags): void {
  const { output, images, background, gridColor } = flags;
  if (output !== undefined) checkFormat(output, format, 'in .apng, .mp4, .webm, .png, .svg or .html');
  const unfit = isStill(format) && FLAGS_OF_ANIMATIONS.find((name) => flags[name] !== undefined);
  if (unfit)
    throw new UsageError(`--${unfit} is for an animation, and ${output} is a still; end its name in .gif or .apng`);
  if (isStill(format) && flags.trail && !flags.age) {
    throw new UsageError(`--trail is for an animation, and ${output} is a still; add --age, or end its name in .gif`);
  }
  if (source === undefined && !givesPattern(flags) && typeof images === 'string') {
    throw new UsageError(`${images} was read as the folder of --images; put the pattern first`);
  }
  if (images === '-') throw new UsageError('--images writes a file for each frame, so it needs a folder');
  if (flags.gridlines === false && gridColor !== undefined) {
    throw new UsageError('--grid-color and --no-gridlines contradict each other; choose one');
  }
  // The picture's palette holds only mixtures of these, or leaves them out.
  for (const option of ['color', 'gridColor'] as const)
    if (flags[option] !== undefined) parseColor(flags[option], option);
  if (background !== undefined && background.toLowerCase() !== 'transparent') parseColor(background, 'background');
}

async function makeStill(
  pattern: Pattern,
  format: PictureFormat,
  output: string,
  flags: GifFlags,
  maxSize: number | undefined,
): Promise<Report> {
  const snapshot = await runWork('Planning', snapshotting(pattern, flags, limitOf(maxSize, format)));
  await writePicture(snapshot, format, output, undefined);
  return { frames: 1, cellsLeftOut: snapshot.cellsLeftOut || undefined };
}

async function makeAnimation(
  pattern: Pattern,
  format: Format,
  output: string,
  images: { folder: string; stem: string } | undefined,
  flags: GifFlags,
  maxSize: number | undefined,
): Promise<Report> {
  const plan = (limit?: SizeLimit<Animation>): Promise<Animation> =>
    runWork('Planning', animating(pattern, flags, limit));
  const folderFor = (animation: Animation): ImageFolder | undefined =>
    images && new ImageFolder(images.folder, images.stem, animation);
  const reportOn = ({ mostFrames, cutShortAt }: Animation, frames: number): Report => ({
    frames,
    cutShortAt: frames === mostFrames ? cutShortAt : undefined,
  });
  if (!isVideoFormat(format)) {
    const animation = await plan(limitOf(maxSize, format));
    return reportOn(animation, await writePicture(animation, format, output, folderFor(animation)));
  }
  const { encodeVideo } = await import('@lab/render/node');
  const { film, ...video } = await videoWithin<Animation>(
    {
      plan,
      encode: (tried, bitsPerSecond) =>
        longJob('Encoding', (options) => encodeVideo(tried, { ...options, format, bitsPerSecond })),
    },
    maxSize,
  );
  return reportOn(film, await writeVideo(video, film, output, folderFor(film)));
}

export async function makeGif(source: string | undefined, flags: GifFlags): Promise<void> {
  if (flags.output !== undefined && /^html?$/.test(extensionOf(flags.output))) {
    return (await import('./make-page')).makePage(source, flags.output, flags);
  }
  const format = formatOf(flags.output);
  checkFlags(source, format, flags);
  const maxSize = flags.maxSize === undefined ? undefined : readFileSize(flags.maxSize);
  const { pattern, stem } = await loadPattern(source, flags);
  const output = flags.output ?? `${stem}.gif`;
  const folder = flags.images === true ? `${stem}_images` : flags.images;
  if (flags.output === undefined) refuseToReplace(output, flags.force);
  if (flags.images === true) refuseToReplace(folder as string, flags.force);
  const name = `the ${format.toUpperCase()}`;
  checkSeparateOutputs([name, output], ['--images', folder], ['--json', flags.json ? '-' : undefined]);
  checkOutput(output, source, flags.force);

  const options = { ...flags, font: await fontFor(pattern) };
  const { frames, ...remarks } = isStill(format)
    ? await makeStill(pattern, format, output, options, maxSize)
    : await makeAnimation(
        pattern,
        format,
        output,
        folder === undefined ? undefined : { folder, stem },
        options,
        maxSize,
      );
  const contents = isStill(format)
    ? ''
    : `: ${plural(frames, 'frame')}${folder ? `, each also a PNG in ${folder}` : ''}`;
  if (flags.json) printJson({ output, frames, images: folder, ...remarks });
  else if (!isStandardOutput(output)) note(`Wrote ${output}${contents}`);
}
