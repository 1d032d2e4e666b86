import { writeOutput } from '@lab/cli-kit';
import { loadPattern } from '@lab/gif-app/load-pattern';
import type { PatternFlags } from '@lab/gif-app/pattern-options';
import { generationBoxes } from '@lab/life';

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
