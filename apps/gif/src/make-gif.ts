import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { note, refuseToReplace, writeOutput } from '@lab/cli-kit';
import { type AnimationOptions, animate } from '@lab/life';
import { encodePng, streamGif } from '@lab/render';
import { loadPattern } from './load-pattern';
import type { PatternFlags } from './pattern-options';

export interface GifFlags extends PatternFlags, AnimationOptions {
  output?: string;
  images?: string | true;
  force?: boolean;
}

export async function makeGif(source: string | undefined, flags: GifFlags): Promise<void> {
  const { pattern, stem } = await loadPattern(source, flags);
  const output = flags.output ?? `${stem}.gif`;
  const folder = flags.images === true ? `${stem}_images` : flags.images;
  if (!flags.output) refuseToReplace(output, flags.force);
  if (folder && flags.images === true) refuseToReplace(folder, flags.force);
  const { frames, style } = animate(pattern, flags);
  await writeOutput(output, streamGif(frames(), style));
  note(`Wrote ${output}`);
  if (!folder) return;
  mkdirSync(folder, { recursive: true });
  let index = 0;
  for (const frame of frames()) await writeOutput(join(folder, `${stem}_${index++}.png`), encodePng(frame, style));
}
