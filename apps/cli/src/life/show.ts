import { writeOutput } from '@lab/cli-kit';
import { generationBoxes } from '@lab/life/ui/playback';
import { loadPattern } from '@lab/life-cli/load-pattern';
import type { PatternFlags } from '@lab/life-cli/pattern-options';

export interface ShowFlags extends PatternFlags {
  generations: number;
  json?: boolean;
}

function* spacedOut(boxes: Iterable<string>): Generator<string> {
  let gap = '';
  for (const box of boxes) {
    yield `${gap}${box}\n`;
    gap = '\n';
  }
}

function* asJson(boxes: Iterable<string>): Generator<string> {
  let opening = '[';
  for (const box of boxes) {
    yield opening + JSON.stringify(box);
    opening = ',';
  }
  yield ']\n';
}

export async function show(source: string | undefined, flags: ShowFlags): Promise<void> {
  const { pattern } = await loadPattern(source, flags);
  await writeOutput('-', (flags.json ? asJson : spacedOut)(generationBoxes(pattern, flags.generations)));
}
