import { setFlagsFromString } from 'node:v8';
import { checkOutput, note, Progress, plural, printJson, refuseToReplace, UsageError, writeOutput } from '@lab/cli-kit';
import { type Animation, type AnimationOptions, animate } from '@lab/life';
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

export async function makeGif(source: string | undefined, flags: GifFlags): Promise<void> {
  if (flags.json && flags.output === '-') throw new UsageError('--json and -o - would both print; choose one');
  if (flags.output === '-' && process.stdout.isTTY)
    throw new UsageError('a GIF is no use on a terminal; send it to a file or a pipe');
  if (/\.(png|jpe?g|webp|svg|mp4)$/i.test(flags.output ?? ''))
    throw new UsageError('the output is a GIF; for PNGs, add --images');
  if (source === undefined && !flags.soup && typeof flags.images === 'string') {
    throw new UsageError(`${flags.images} was read as the folder of --images; put the pattern first`);
  }
  const { pattern, stem } = await loadPattern(source, flags);
  const output = flags.output ?? `${stem}.gif`;
  const folder = flags.images === true ? `${stem}_images` : flags.images;
  if (flags.output === undefined) refuseToReplace(output, flags.force);
  if (flags.images === true) refuseToReplace(folder as string, flags.force);
  checkOutput(output, source, flags.force);

  const animation = animate(pattern, flags);
  const frames = await write(
    animation,
    output,
    folder === undefined ? undefined : new ImageFolder(folder, stem, animation),
  );
  if (flags.json) printJson({ output, frames, images: folder });
  else if (output !== '-')
    note(`Wrote ${output}: ${plural(frames, 'frame')}${folder ? `, each also a PNG in ${folder}` : ''}`);
}
