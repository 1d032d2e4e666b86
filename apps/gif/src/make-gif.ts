import { setFlagsFromString } from 'node:v8';
import {
  blamingFlags,
  checkFormat,
  checkOutput,
  checkSeparateOutputs,
  isStandardOutput,
  note,
  Progress,
  plural,
  printJson,
  refuseToReplace,
  UsageError,
  writeOutput,
} from '@lab/cli-kit';
import { LabError } from '@lab/core';
import { type Animation, type AnimationOptions, animate, type Pattern, parsePattern } from '@lab/life';
import { loadPattern } from '@lab/life-cli/load-pattern';
import type { PatternFlags } from '@lab/life-cli/pattern-options';
import { GifEncoder } from '@lab/render';
import { ImageFolder } from './image-folder';

export interface GifFlags extends PatternFlags, AnimationOptions {
  output?: string;
  images?: string | true;
  force?: boolean;
  json?: boolean;
}

const ONE_LASTING_CELL = 'x = 1, y = 1, rule = B3/S0:P1,1\no!';
const NOTHING_YET: Uint8Array = new Uint8Array(0);

/** Writes the GIF and the pictures in one pass, and returns the number of frames. */
async function write(animation: Animation, output: string, images: ImageFolder | undefined): Promise<number> {
  // Each frame's garbage is small, but over thousands V8 would let its young generation grow to 32 MB for it.
  setFlagsFromString('--semi-space-growth-factor=1');
  const progress = new Progress('Drawing');
  let frames = 0;
  function* pieces(): Generator<Uint8Array> {
    const encoder = new GifEncoder(animation.style);
    for (const frame of animation.drawing()) {
      if (!frame) {
        // An empty piece gives the writer a chance to hear Ctrl-C while a frame is slow to come.
        yield NOTHING_YET;
        continue;
      }
      yield encoder.add(frame);
      images?.add(frame, frames);
      frames++;
      progress.update(frames / animation.mostFrames);
    }
    yield encoder.finish();
  }
  try {
    await writeOutput(output, pieces());
    images?.noteLeftovers();
  } finally {
    progress.clear();
  }
  return frames;
}

/** Throws for flags that are wrong whatever the pattern, before the pattern is read. */
function checkFlags(source: string | undefined, flags: GifFlags): void {
  const { output, images, color, background, gridColor } = flags;
  if (output !== undefined) checkFormat(output, 'gif', 'add --images for a PNG of each frame');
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

/** Plans the animation. If that fails even for a board of one cell, then the flags are at fault, not the pattern. */
function planAnimation(pattern: Pattern, flags: GifFlags): Animation {
  try {
    return animate(pattern, flags);
  } catch (error) {
    if (error instanceof LabError)
      blamingFlags(() => animate(parsePattern(ONE_LASTING_CELL), { ...flags, from: undefined }));
    throw error;
  }
}

export async function makeGif(source: string | undefined, flags: GifFlags): Promise<void> {
  checkFlags(source, flags);
  const { pattern, stem } = await loadPattern(source, flags);
  const output = flags.output ?? `${stem}.gif`;
  const folder = flags.images === true ? `${stem}_images` : flags.images;
  if (flags.output === undefined) refuseToReplace(output, flags.force);
  if (flags.images === true) refuseToReplace(folder as string, flags.force);
  checkSeparateOutputs(['the GIF', output], ['--images', folder], ['--json', flags.json ? '-' : undefined]);
  checkOutput(output, source, flags.force);

  const animation = planAnimation(pattern, flags);
  const frames = await write(
    animation,
    output,
    folder === undefined ? undefined : new ImageFolder(folder, stem, animation),
  );
  if (flags.json) printJson({ output, frames, images: folder });
  else if (!isStandardOutput(output))
    note(`Wrote ${output}: ${plural(frames, 'frame')}${folder ? `, each also a PNG in ${folder}` : ''}`);
}
