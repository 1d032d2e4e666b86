import { LabError, portion, ValueError, type Work, type WorkOptions } from '@lab/core';
import { conform, fields, listOf, text } from '@lab/core/options';
import * as v from 'valibot';
import type { Puzzle, WordList } from '../puzzle';
import { reworded } from './fit-error';
import { generateBookletWork, seedsOf } from './generate';
import { type GenerateOptions, parseGenerateOptions } from './plan';

/** A list for a book. */
export interface NamedList extends WordList {
  /** What it or its file is called. It is the list's number unless given. */
  name?: string;
  /** The path of its file, which takes the place of the name in the book's order and in messages. */
  path?: string;
  /** The lists that it is made of, each of which becomes a puzzle. */
  themes?: readonly WordList[];
}

/** After this many lists have failed, the rest are not tried. */
const MAX_FAILURES = 10;
/** Only a name with such an ending is a file's, so that `Rivers/Lakes` and `Web 2.0` stay whole. */
const FILE_NAME = /^(?:.*[/\\])?(.*)\.(?:te?xt|md|markdown|[ct]sv|json|list)$/is;
/** A number that can only be there to put a list in order: `02 Birds`, `2. Birds`, `2 - Birds`, or `2` alone. */
const POSITION = /^(?:0\d+(?:[-. ]+|$)|\d+(?:\. +| +- +)|\d{1,3}$)/;
/** One that is so if the lists count up from it, unlike that of `7 Wonders` or `3-D Shapes`. */
const MAYBE_POSITION = /^(\d+)[-. ](?=\p{L}{2})/u;

/** A title for each name, without a file's folder and extension or a number that only puts it in order. */
function titlesFrom(names: string[]): (string | undefined)[] {
  const stems = names.map((name) => name.replace(FILE_NAME, '$1').replaceAll('_', ' '));
  const numbers = stems.map((stem) =>
    Number(MAYBE_POSITION.exec(stem)?.[1] ?? /^\d+/.exec(POSITION.exec(stem)?.[0] ?? '')?.[0]),
  );
  const counted = numbers.filter((number) => !Number.isNaN(number));
  const isCounted = 2 * counted.length > names.length && counted.length > 1 && Math.min(...counted) <= 1;
  return stems.map((stem) => {
    const title = stem.replace(isCounted && !POSITION.test(stem) ? MAYBE_POSITION : POSITION, '');
    return /[\p{L}\p{N}]/u.test(title) ? title : undefined;
  });
}

/** A list for each puzzle, in the book's order, with the name by which messages know it. */
function chaptersOf(lists: readonly NamedList[]): (WordList & { name: string })[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  const names = lists.map(({ name }, index) => name ?? String(index + 1));
  const titles = titlesFrom(names);
  return lists
    .map((list, index) => ({ ...list, name: list.path ?? names[index], title: list.title || titles[index] }))
    .sort((a, b) => compare(a.name, b.name))
    .flatMap(
      (list) =>
        list.themes?.map((theme) => ({
          ...theme,
          name: `${list.name}: ${theme.title}`,
          title: theme.title || list.title,
        })) ?? list,
    );
}

/**
 * A puzzle for each list or theme, in the order of their names with 2 before 10. Each has its list's title, or else one made
 * from the name. They take the seeds from `firstSeed` up. An error names every list that cannot be made.
 */
export function* generateBookWork(
  lists: readonly NamedList[],
  options: Omit<GenerateOptions, keyof WorkOptions | 'title' | 'clues'> = {},
  book: { firstSeed?: number } = {},
): Work<Puzzle[]> {
  conform(
    'lists',
    listOf(fields({ name: v.optional(text), path: v.optional(text), themes: v.optional(listOf(fields({}))) })),
    lists,
  );
  if (lists.length === 0) throw new ValueError('a book needs at least one list');
  const chapters = chaptersOf(lists);
  const { firstSeed } = seedsOf({ ...book, count: chapters.length });
  const given = parseGenerateOptions(options);
  const puzzles: Puzzle[] = [];
  const failures: [string, LabError][] = [];
  for (const [index, { name, words, title, clues }] of chapters.entries()) {
    const onNotice = (message: string): void => given.onNotice?.(`${name}: ${message}`);
    const own = { ...given, title, clues, onNotice };
    const work = generateBookletWork(words, own, { count: 1, firstSeed: firstSeed + index });
    try {
      puzzles.push(...(yield* portion(work, index / chapters.length, (index + 1) / chapters.length)));
    } catch (error) {
      if (!(error instanceof LabError)) throw error;
      if (failures.push([name, error]) === MAX_FAILURES) break;
    }
  }
  if (failures.length === 0) return puzzles;
  throw reworded(failures[0][1], failures.map(([name, error]) => `${name}: ${error.message}`).join('\n'));
}
