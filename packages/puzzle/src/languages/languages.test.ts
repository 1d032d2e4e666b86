import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { parseMask } from '../formats/mask';
import {
  formatCsv,
  formatPuzzle,
  generatePuzzle,
  newGame,
  parseLanguage,
  parsePuzzle,
  pathOf,
  playGuess,
  Random,
  solve,
} from '../index';
import { cellsOf } from '../letters';
import { strays } from '../testing/plain';

const published = createRequire(import.meta.url)('naughty-words');
const sized = (width, height = width) => ({ size: { width, height } });
const make = (words, options, seed = 1) => generatePuzzle(words.split(' '), options, new Random(seed));
const row = (word, options) =>
  make(word, { ...sized(cellsOf(word, options.language).length, 1), directions: ['forward'], ...options }).grid[0].join(
    ' ',
  );
const unaccented = (text) => text.normalize('NFD').replace(/\p{M}/gu, '');

test.each([
  ['Ilık-kedi', { language: 'tr' }, 'I L I K K E D İ'],
  ['IrmakİZ', { language: 'tr', case: 'lower' }, 'ı r m a k i z'],
  ['kedi', {}, 'K E D I'],
  ['IJsvrĳ', { language: 'nl' }, 'IJ S V R IJ'],
  ['ski-jas', { language: 'nl' }, 'S K I J A S'],
  ['ijs', {}, 'I J S'],
  ['שָׁלוֹם', { language: 'he' }, 'ם ו ל ש'],
  ['فِيـل', { language: 'ar' }, 'ل ي ف'],
  ['კატა', {}, 'კ ა ტ ა'],
  ['ἄνθρωπός', {}, 'Α Ν Θ Ρ Ω Π Ο Σ'],
  ['ខ្មែរ', {}, 'ខ្មែ រ'],
  ['ಕನ್ನಡ', {}, 'ಕ ನ್ ನ ಡ'],
])('%s with %j is written %s', (word, options, cells) => {
  expect(row(word, options)).toBe(cells);
});

test.each([
  ['tr', 'kedi ılık Irmak İzmir'],
  ['tr', 'ılık sıcak'],
  ['nl', 'ijs vrijdag rijk'],
  ['he', 'שָׁלוֹם כֶּלֶב'],
  ['ar', 'فِيل حصان'],
])('a puzzle in %s of %s is saved, solved and played with its own letters', (language, words) => {
  for (const letterCase of ['upper', 'lower']) {
    const puzzle = make(words, { language, case: letterCase, directions: ['down'] });
    const byWord = (placements) => placements.toSorted((a, b) => (a.word < b.word ? -1 : 1));
    expect(parsePuzzle(formatPuzzle(puzzle, { format: 'json' }))).toEqual(puzzle);
    for (const saved of [formatPuzzle(puzzle), formatCsv(puzzle)].map((file) => parsePuzzle(file))) {
      expect(byWord(solve(saved.grid, saved.words, saved).found)).toEqual(byWord(puzzle.key));
    }
    const [first] = puzzle.key;
    expect(playGuess(newGame(puzzle), { ...first, line: first.column }).turns[0].found).toEqual(first);
    expect(pathOf(first)).toHaveLength(cellsOf(first.word, language).length);
  }
});

test('in Hebrew the words and the message run from the right, and a mask stays as drawn', () => {
  const shape = parseMask('######\n####..\n###...');
  const { grid, key } = make('שלום', { language: 'he', directions: ['forward'], shape, message: 'כל הכבוד' });
  expect(grid.map((cells) => cells.map(Boolean))).toEqual(shape);
  expect(key[0].direction).toBe('backward');
  expect(
    grid
      .flatMap((cells) => cells.toReversed())
      .join('')
      .replace('שלום', ''),
  ).toMatch(/^כלהכבוד/);
});

test("the filler is the language's alphabet", () => {
  const letters = (language) => new Set(make('kedi', { language, ...sized(30) }).grid.flat());
  expect(['Ğ', 'İ', 'I', 'Q', 'W'].map((letter) => letters('tr').has(letter))).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
  expect([letters('es').has('Ñ'), letters(undefined).has('Ñ')]).toEqual([true, false]);
});

test.each([
  ['fr', 'école leçon cahier crayon élève cartable pupitre craie'],
  ['es', 'pato pulpo sapo cuaderno lápiz piscina caracol tapa'],
  ['de', 'hund fisch kirsche uhr schere kuh eiche rucksack'],
  ['ru', 'хлеб ухо чайка яблоко ёжик пожар сумка бабушка'],
])('no grid of %s words spells a rude one, whether or not the language is given', (code, words) => {
  const rude = published[code]
    .filter((word) => word.length <= 5 && (code !== 'ru' || /[а-я]/.test(word)))
    .map(unaccented);
  for (const seed of [1, 2, 3]) {
    for (const language of [code, undefined]) {
      const { grid, key } = make(words, { language, level: 'hard', filler: rude.join('') }, seed);
      expect(
        strays(
          grid.map((cells) => cells.map(unaccented)),
          key,
          rude,
        ),
      ).toEqual([]);
    }
  }
});

test('a grid that is rude in no language is the one that its seed gives in English', () => {
  const pairs = Array.from({ length: 12 }, (_, seed) =>
    [undefined, 'en'].map((language) => make('hen owl', { language }, seed)),
  );
  const short = Object.values(published)
    .flat()
    .filter((word) => /^[a-z]{2,4}$/.test(word));
  const changed = pairs.filter(([any, english]) => String(any.grid) !== String(english.grid));
  expect(changed.length).toBeGreaterThan(0);
  expect(changed.filter(([, { grid, key }]) => strays(grid, key, short).length === 0)).toEqual([]);
});

test('a list that makes a grid impossible is named: in an error for its own language, or else in a notice', () => {
  const notices = [];
  // The word fits only the last row, which leaves the first to the message.
  const cornered = { shape: parseMask('###\n.\n####'), message: 'con', onNotice: (notice) => notices.push(notice) };
  expect(() => make('zebu', { ...cornered, language: 'fr' })).toThrow('"con", which is rude in French');
  expect(make('zebu', cornered).grid[0].join('')).toBe('CON');
  expect(notices).toEqual([expect.stringContaining('"con", which is rude in French')]);
});

test('a filler of one letter is taken as it is', () => {
  expect(make('hen', { filler: 'x', language: 'en' }).grid.flat().join('')).toMatch(/^[HENX]+$/);
});

test('a language is named by its code, its tag or its name', () => {
  expect(['FR', 'pt-BR', 'de_DE.UTF-8', 'Español', 'dutch', 'cy'].map(parseLanguage)).toEqual([
    'fr',
    'pt',
    'de',
    'es',
    'nl',
    'cy',
  ]);
  expect(() => parseLanguage('zz')).toThrow('"zz" is not a language');
});
