import * as v from 'valibot';
import { placesOf } from '../notations/letters/letter-table';
import { placeTable, toldKeyword } from './parts/boxes';
import type { BoxLine, KeyField } from './parts/cipher';
import { type Lettered, lettersOf } from './parts/cipher-letters';
import { KEYWORD } from './parts/fields';
import { inverseOf, multiplied } from './parts/matrix';
import { blocksOf, filled, spelledIn, type WholeText, wholeText } from './parts/whole-text';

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

function matrixBoxes(label: string, entries: (number | '')[]): BoxLine[] {
  const rows = blocksOf(entries.map(String), Math.sqrt(entries.length));
  return rows.map((row, at) => ({ label: at === 0 ? label : '', entries: row }));
}

/** Nobody is asked to invert a matrix of three rows by hand. */
function boxes(key: Key, showsInverse: boolean): BoxLine[][] {
  const inverse = undoing(key.keyword, lettersOf(key)) as number[];
  return [
    matrixBoxes('Key', placesOf(key.keyword, lettersOf(key))),
    matrixBoxes('Inverse', showsInverse || inverse.length > 4 ? inverse : inverse.map(() => '')),
  ];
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
    'Multiply each block of the code, as a column of places, by the inverse of the key, going round the alphabet. X may be a filler.',
  told: toldKeyword,
  workingSpace: ({ key }) => [placeTable(lettersOf(key)), ...boxes(key, false)],
  workedAnswer: ({ key }) => boxes(key, true),
};
