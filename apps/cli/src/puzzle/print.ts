import { parseBooklet, parsePuzzle } from '@lab/puzzle/ui/files';
import { checkOneStdin, load } from './load';
import { isBook, type SaveFlags, saverFor } from './save';

export interface PrintFlags extends SaveFlags {
  number?: number;
}

export async function printPuzzles(source: string, flags: PrintFlags): Promise<void> {
  checkOneStdin(source, flags.font);
  const { number } = flags;
  const puzzles = number ? [await load(source, parsePuzzle, { number })] : await load(source, parseBooklet);
  const save = await saverFor(flags, puzzles.length, [source]);
  // A book's title goes on its title page, and each of its puzzles keeps its own.
  const title = isBook(flags) ? undefined : flags.title;
  await save(puzzles.map((puzzle) => ({ ...puzzle, title: title ?? puzzle.title })));
}
