import { LabError, portion, ValueError, type Work, type WorkOptions } from '@lab/core';
import { conform, fields, listOf, text } from '@lab/core/options';
import * as v from 'valibot';
import type { Puzzle, WordList } from '../puzzle';
import { reworded } from './fit-error';
import { generateBookletWork, seedsOf } from './generate';
import { type GenerateOptions, parseGenerateOptions } from './plan';

/** A list, and the name or path of the file that it came from. */
export interface NamedList extends WordList {
  /** It is the list's number unless given. */
  name?: string;
}

/** After this many lists have failed, the rest are not tried. */
const MAX_FAILURES = 10;

/** A file's name without its folder, its extension and a number that only puts it in order, as in `02 - Birds.txt`. */
function titleFrom(name: string): string | undefined {
  const stem = name.replace(/^.*[/\\]|\.\w{1,8}$/gs, '').replaceAll('_', ' ');
  const title = stem.replace(/^(?:0\d+[-. ]+|\d+(?:\. +| +- +|-(?=\p{L})))/u, '');
  return /\p{L}/u.test(title) ? title : undefined;
}

/**
 * A puzzle for each list, in the order of their names with 2 before 10. Each has its list's title, or else one made
 * from the name. They take the seeds from `firstSeed` up. An error names every list that cannot be made.
 */
export function* generateBookWork(
  lists: readonly NamedList[],
  options: Omit<GenerateOptions, keyof WorkOptions | 'title' | 'clues'> = {},
  book: { firstSeed?: number } = {},
): Work<Puzzle[]> {
  conform('lists', listOf(fields({ name: v.optional(text) })), lists);
  if (lists.length === 0) throw new ValueError('a book needs at least one list');
  const { firstSeed } = seedsOf({ ...book, count: lists.length });
  const named = lists.map((list, index) => ({ ...list, name: list.name ?? String(index + 1) }));
  const given = parseGenerateOptions(options);
  const { compare } = new Intl.Collator('en', { numeric: true });
  const puzzles: Puzzle[] = [];
  const failures: [string, LabError][] = [];
  for (const [index, { name, words, title, clues }] of named.sort((a, b) => compare(a.name, b.name)).entries()) {
    const onNotice = (message: string): void => given.onNotice?.(`${name}: ${message}`);
    const own = { ...given, title: title || titleFrom(name), clues, onNotice };
    const work = generateBookletWork(words, own, { count: 1, firstSeed: firstSeed + index });
    try {
      puzzles.push(...(yield* portion(work, index / lists.length, (index + 1) / lists.length)));
    } catch (error) {
      if (!(error instanceof LabError)) throw error;
      if (failures.push([name, error]) === MAX_FAILURES) break;
    }
  }
  if (failures.length === 0) return puzzles;
  throw reworded(failures[0][1], failures.map(([name, error]) => `${name}: ${error.message}`).join('\n'));
}
