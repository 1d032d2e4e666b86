import * as v from 'valibot';
import { placesOf } from '../notations/letters/letter-table';
import { capitals, emptied, placeTable, toldKeyword, unworked } from './parts/boxes';
import type { BoxLine, KeyField, Printed } from './parts/cipher';
import { type Lettered, lettersOf } from './parts/cipher-letters';
import { KEYWORD } from './parts/fields';
import { inverseOf, multiplied } from './parts/matrix';
import { blocksOf, filled, runsOf, spelledIn, type WholeText, wholeText } from './parts/whole-text';

type Key = { keyword: string } & Lettered;

const WORDS =
  'bath bell belt bird dart desk drum fern fish fort gift half help herb hill hunt jazz lamb lion pond raft rust silk tent text tusk vest wolf'.split(
    ' ',
  );

function undoing(keyword: string, alphabet: string): number[] | undefined {
  return [4, 9].includes(keyword.length) ? inverseOf(placesOf(keyword, alphabet), alphabet.length) : undefined;
}

const MATRIX: KeyField<string> = {
  ...KEYWORD,
  schema: (alphabet) =>
    v.pipe(
      KEYWORD.schema(alphabet),
      v.check(
        (keyword) => undoing(keyword, alphabet) !== undefined,
        `4 or 9 letters whose matrix can be undone, such as ${WORDS.find((word) => undoing(word, alphabet))}`,
      ),
    ),
  draw: (random, alphabet) => random.choice(WORDS.filter((word) => undoing(word, alphabet))),
};

function matrixBoxes(label: string, entries: (number | string)[]): BoxLine[] {
  const rows = blocksOf(entries.map(String), Math.sqrt(entries.length));
  return rows.map((row, at) => ({ label: at === 0 ? label : '', entries: row }));
}

function sideOf({ keyword }: Key): number {
  return Math.sqrt(keyword.length);
}

/** Each number that has a reciprocal, over the one by which it gives 1. */
function reciprocalTable({ length }: string): BoxLine[] {
  const numbers = [...Array(length).keys()];
  const pairs = numbers.flatMap((number) =>
    numbers.filter((other) => (number * other) % length === 1).map((other) => [number, other]),
  );
  return ['ad − bc', 'Factor'].map((label, side) => ({ label, entries: pairs.map((pair) => String(pair[side])) }));
}

function matrices(key: Key): BoxLine[][] {
  const inverse = undoing(key.keyword, lettersOf(key)) as number[];
  return [matrixBoxes('Key', placesOf(key.keyword, lettersOf(key))), matrixBoxes('Inverse', inverse)];
}

/** A column for each block: its places, and then those of its product. */
function working({ key, ciphertext }: Printed<Key>): BoxLine[] {
  const alphabet = lettersOf(key);
  const inverse = undoing(key.keyword, alphabet) as number[];
  const blocks = runsOf(sideOf(key))(ciphertext.toLowerCase());
  const places = blocks.map((block) => placesOf(block, alphabet));
  const lines = (label: string, columns: number[][]): BoxLine[] =>
    columns[0].map((_, row) => ({
      label: row === 0 ? label : '',
      entries: columns.map((column) => String(column[row])),
    }));
  const products = places.map((column) => multiplied(inverse, column, alphabet.length));
  return [{ label: 'Code', entries: capitals(blocks) }, ...lines('Places', places), ...lines('Product', products)];
}

export const hill: WholeText<'hill', { keyword: string }> = {
  ...wholeText<'hill', { keyword: string }>({
    name: 'hill',
    fields: { keyword: MATRIX },

    encode(text, key, lose) {
      const alphabet = lettersOf(key);
      const matrix = placesOf(key.keyword, alphabet);
      const side = Math.sqrt(matrix.length);
      const places = placesOf(filled([...spelledIn(alphabet, text, lose)], side, lose), alphabet);
      const written = blocksOf(places, side).flatMap((block) => multiplied(matrix, block, alphabet.length));
      return written.map((place) => alphabet[place]).join('');
    },

    decode(symbols, key) {
      const alphabet = lettersOf(key);
      const inverse = undoing(key.keyword, alphabet) as number[];
      const side = Math.sqrt(inverse.length);
      const places = symbols.map((symbol) => alphabet.indexOf(symbol.toLowerCase()));
      return blocksOf(places, side).flatMap((block) =>
        block.length < side || block.includes(-1)
          ? block.map(() => undefined)
          : multiplied(inverse, block, alphabet.length).map((place) => alphabet[place]),
      );
    },
  }),
  title: 'Hill',
  summary: 'A matrix of 4 or 9 letters multiplies the text, two or three letters at a time.',
  instruction:
    'Multiply each block of the code, as a column of places, by the inverse of the key. Every number goes round the alphabet. X may be a filler.',
  told(key: Key): string {
    const how =
      'If the key’s rows are a b and c d, those of the inverse are d −b and −c a, times the factor under ad − bc.';
    return `${toldKeyword(key)} A block has ${sideOf(key)} letters.${sideOf(key) === 2 ? ` ${how}` : ''}`;
  },
  workingSpace(puzzle: Printed<Key>): BoxLine[][] {
    const [key, inverse] = matrices(puzzle.key);
    const alphabet = lettersOf(puzzle.key);
    // Nobody is asked to invert a matrix of three rows by hand.
    const toInverse =
      sideOf(puzzle.key) === 2 ? [reciprocalTable(alphabet), matrixBoxes('Inverse', emptied(Array(4)))] : [inverse];
    return [placeTable(alphabet), key, ...toInverse, unworked(working(puzzle))];
  },
  workedAnswer: (puzzle) => [...matrices(puzzle.key), working(puzzle)],
};
