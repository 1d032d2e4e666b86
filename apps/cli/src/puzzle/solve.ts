import { colors, Progress, writeOutput } from '@lab/cli-kit';
import type { Puzzle } from '@lab/puzzle';
import { parseGrid, parseList, parsePuzzle } from '@lab/puzzle/ui/files';
import { streamSolution } from '@lab/puzzle/ui/solving';
import { checkOneStdin, load, withHint } from './load';

export interface SolveFlags {
  words?: string;
  language?: string;
  minLength?: number;
  number?: number;
  json?: boolean;
}

async function loadPuzzle(source: string, { words, number }: SolveFlags): Promise<Puzzle> {
  checkOneStdin(source, words);
  if (words !== undefined) {
    return { grid: await load(source, parseGrid, { number }), words: (await load(words, parseList)).words };
  }
  return load(source, parsePuzzle, { number }).catch((error: unknown) => {
    throw withHint(error, { 'no-words': '(or name a list with --words)' });
  });
}

export async function solvePuzzle(source: string, flags: SolveFlags): Promise<void> {
  const { grid, words, language } = await loadPuzzle(source, flags);
  const { isColorSupported, bold, green } = colors();
  // There is no bar when the report goes to a terminal, because it would be drawn between the report's lines.
  const progress = process.stdout.isTTY ? undefined : new Progress('Solving');
  const report = streamSolution(grid, words, {
    format: flags.json ? 'json' : 'text',
    language: flags.language ?? language,
    minLength: flags.minLength,
    highlight: isColorSupported ? (cell: string): string => bold(green(cell)) : undefined,
    onProgress: (done: number): void => progress?.update(done),
  });
  await writeOutput('-', report).finally(() => progress?.clear());
}
