// The six classroom functions as exercises.
import { type Answer, type Assignment, call, calls, Real, sameAs, type Trial } from '@lab/core/exercise';
import fc, { type Arbitrary } from 'fast-check';
import {
  countLiveNeighbors,
  getNextGenCell,
  getNextGenUniverse,
  getNGenerations,
  isValidUniverse,
  universeToStr,
} from '../classic';

const MAX_SIDE = 6;

const rowsOf = (text: string): number[][] => text.split(' ').map((row) => Array.from(row, Number));
const BLOCK = rowsOf('0000 0110 0110 0000');
const BLINKER = rowsOf('000 111 000');
const TOAD = rowsOf('000000 000000 001110 011100 000000 000000');
const GLIDER = rowsOf('01000 00100 11100 00000 00000');
const FULL = rowsOf('111 111 111');
const SMALLEST = ['0', '1', '00', '01', '10', '11', '0 0', '0 1', '1 0', '1 1', '11 10', '11 11'].map(rowsOf);
const UNIVERSES = [...SMALLEST, BLOCK, BLINKER, TOAD, GLIDER, FULL];

const cell = fc.nat(1);
const universe: Arbitrary<number[][]> = fc
  .tuple(
    fc.integer({ min: 1, max: MAX_SIDE }),
    fc.array(fc.array(cell, { minLength: MAX_SIDE, maxLength: MAX_SIDE }), { minLength: 1, maxLength: MAX_SIDE }),
  )
  .map(([width, rows]) => rows.map((row) => row.slice(0, width)));
const place = fc.nat(MAX_SIDE - 1);

/** A universe in which one cell is replaced by any number of others, so that it is often nearly valid. */
const spoiltUniverse: Arbitrary<number[][]> = fc
  .tuple(universe, place, place, fc.array(fc.integer({ min: -1, max: 2 }), { maxLength: 2 }))
  .map(([rows, x, y, cells]) =>
    rows.with(x % rows.length, rows[x % rows.length].toSpliced(y % rows[0].length, 1, ...cells)),
  )
  // Whether a universe of empty rows is valid can be read both ways.
  .filter((rows) => rows.some((row) => row.length > 0));

const ofUniverse = {
  parameters: ['universe'],
  examples: UNIVERSES.map((rows) => call([rows])),
  trials: fc.tuple(universe).map(call),
};

const ofCell = {
  parameters: ['universe', 'x', 'y'],
  examples: [...SMALLEST, BLINKER, FULL].flatMap((rows) =>
    rows.flatMap((row, x) => row.map((_, y) => call([rows, x, y]))),
  ),
  trials: fc.tuple(universe, place, place).map(([rows, x, y]) => call([rows, x % rows.length, y % rows[0].length])),
};

/** A universe that becomes periodic only later may also stop at its first repeat. */
function generationsOf(trial: Trial): Answer[] {
  const [answer] = sameAs(getNGenerations)(trial);
  return answer.throws ? [answer] : [answer, { returns: [...new Set(answer.returns as string[])] }];
}

export const assignments: Assignment[] = [
  {
    name: 'gameOfLife',
    title: 'The Game of Life',
    exercises: [
      {
        name: 'isValidUniverse',
        parameters: ['universe'],
        description: 'Whether a list of rows is rectangular, has a cell, and holds only 0 and 1.',
        examples: [
          ...ofUniverse.examples,
          ...calls([[]], [[[2]]], [[[-1]]], [[[0], [0, 0]]], [[[0, 0], [0]]], [[[0], []]]),
        ],
        trials: fc.tuple(fc.oneof(universe, spoiltUniverse)).map(call),
        answers: sameAs(isValidUniverse),
      },
      {
        name: 'universeToStr',
        ...ofUniverse,
        description:
          'The universe in a box of +, - and |, with * for a live cell and a space for a dead one. No final newline.',
        answers: sameAs(universeToStr),
      },
      {
        name: 'countLiveNeighbors',
        ...ofCell,
        description: 'The number of live cells among the eight around row x, column y. Beyond the edge all is dead.',
        answers: sameAs(countLiveNeighbors),
      },
      {
        name: 'getNextGenCell',
        ...ofCell,
        description:
          '1 if the cell at row x, column y has three live neighbours, or is alive and has two. Otherwise 0.',
        answers: sameAs(getNextGenCell),
      },
      {
        name: 'getNextGenUniverse',
        ...ofUniverse,
        description: 'The next generation, as a new universe of the same size.',
        answers: sameAs(getNextGenUniverse),
      },
      {
        name: 'getNGenerations',
        parameters: ['universe', 'n'],
        description:
          'A list of the first n generations as strings, starting with the universe itself, and stopping early if it comes round again. Wrong types raise TypeError. An invalid universe, or n below 1, raises ValueError.',
        examples: [
          ...UNIVERSES.flatMap((rows) => [1, 2, 3, 5].map((n) => call([rows, n]))),
          ...calls(['1', 1], [1, 1], [[[1]], '1'], [[[1]], new Real(1.5)]),
          ...calls([[], 1], [[[2]], 1], [[[1], [1, 1]], 1], [[[1]], 0], [[[1]], -1]),
        ],
        trials: fc.tuple(universe, fc.integer({ min: 1, max: 8 })).map(call),
        answers: generationsOf,
      },
    ],
  },
];
