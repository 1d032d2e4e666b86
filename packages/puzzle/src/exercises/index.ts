// The functions of the word game as exercises.
import { type Assignment, answerOf, call, calls, sameAs, type Trial } from '@lab/core/exercise';
import fc, { type Arbitrary } from 'fast-check';
import { checkGuess, getColumn, getRow, reverse } from '../classic';
import { BACKWARD, type ClassicDirection, DOWN, FORWARD, UP } from '../directions';
import {
  BACKWARD_FACTOR,
  BONUS,
  DOWN_FACTOR,
  FORWARD_FACTOR,
  getCurrentPlayer,
  getFactor,
  getPoints,
  getWinner,
  P1,
  P1_WINS,
  P2,
  P2_WINS,
  type Scoring,
  THRESHOLD,
  TIE,
  UP_FACTOR,
} from '../rules/scoring';

type Constants = Trial['constants'];

const MAX_SIDE = 6;
const DIRECTIONS: ClassicDirection[] = [FORWARD, DOWN, BACKWARD, UP];
const PUZZLE = 'abcd\nefgh\nijkl\n';

/** Markers change the constants, so a number that is written in place of one fails. */
const MARKINGS: Constants[] = [
  undefined,
  { FORWARD_FACTOR: 7, DOWN_FACTOR: 5, BACKWARD_FACTOR: 2, UP_FACTOR: 3 },
  { THRESHOLD: 3 },
  { THRESHOLD: 8 },
  { BONUS: 20 },
];

function scoringOf(constants: Constants = {}): Scoring {
  const factors = DIRECTIONS.map((direction) => [
    direction,
    constants[`${direction.toUpperCase()}_FACTOR`] ?? getFactor(direction),
  ]);
  return {
    factors: Object.fromEntries(factors),
    threshold: constants.THRESHOLD ?? THRESHOLD,
    bonus: constants.BONUS ?? BONUS,
  };
}

function scoredAs(solve: (...args: never[]) => number): Assignment['exercises'][number]['answers'] {
  return ({ args, constants }) => [answerOf(() => solve(...([...args, scoringOf(constants)] as never[])))];
}

const letter = fc.constantFrom(...'abcde');
const direction = fc.constantFrom(...DIRECTIONS);
const marking = fc.constantFrom(...MARKINGS);
const wordsLeft = fc.integer({ min: 1, max: 10 });
const place = fc.nat(MAX_SIDE - 1);
const rows: Arbitrary<string[]> = fc
  .tuple(
    fc.integer({ min: 1, max: MAX_SIDE }),
    fc.array(fc.string({ unit: letter, minLength: MAX_SIDE, maxLength: MAX_SIDE }), {
      minLength: 1,
      maxLength: MAX_SIDE,
    }),
  )
  .map(([width, lines]) => lines.map((line) => line.slice(0, width)));

const puzzleOf = (lines: string[]): string => lines.map((line) => `${line}\n`).join('');

/** A word is cut from a line, so that many guesses are right and the rest are near misses. */
const guess: Arbitrary<Trial> = fc
  .record({
    rows,
    direction,
    wordsLeft,
    marking,
    line: place,
    shift: fc.constantFrom(0, 0, 0, 1),
    start: place,
    length: place,
    isReversed: fc.boolean(),
  })
  .map(({ rows, direction, wordsLeft, marking, line, shift, start, length, isReversed }) => {
    const puzzle = puzzleOf(rows);
    const isRow = direction === FORWARD || direction === BACKWARD;
    const count = isRow ? rows.length : rows[0].length;
    const letters = (isRow ? getRow : getColumn)(puzzle, (line + shift) % count);
    const word = letters.slice(start % letters.length).slice(0, length + 1);
    return {
      args: [puzzle, direction, isReversed ? reverse(word) : word, line % count, wordsLeft],
      constants: marking,
    };
  });

export const assignments: Assignment[] = [
  {
    name: 'puzzleFunctions',
    title: "Where's That Word?",
    constants: {
      UP,
      DOWN,
      FORWARD,
      BACKWARD,
      FORWARD_FACTOR,
      DOWN_FACTOR,
      BACKWARD_FACTOR,
      UP_FACTOR,
      THRESHOLD,
      BONUS,
      P1,
      P2,
      P1_WINS,
      P2_WINS,
      TIE,
    },
    exercises: [
      {
        name: 'getCurrentPlayer',
        parameters: ['isPlayerOne'],
        description: "P1 if it is player one's turn, and otherwise P2.",
        examples: calls([true], [false]),
        trials: fc.tuple(fc.boolean()).map(call),
        answers: sameAs(getCurrentPlayer),
      },
      {
        name: 'getWinner',
        parameters: ['score1', 'score2'],
        description: 'P1_WINS or P2_WINS for the player with the higher score, or else TIE.',
        examples: calls([0, 0], [1, 0], [0, 1], [9, 10], [300, 300]),
        trials: fc.tuple(fc.nat(120), fc.nat(120)).map(call),
        answers: sameAs(getWinner),
      },
      {
        name: 'reverse',
        parameters: ['text'],
        description: 'The text from its last letter to its first.',
        hasCommonName: true,
        examples: calls([''], ['a'], ['ab']),
        trials: fc.tuple(fc.string({ unit: fc.constantFrom(...'abcAB ') })).map(call),
        answers: sameAs(reverse),
      },
      {
        name: 'getRow',
        parameters: ['puzzle', 'row'],
        description: 'The letters of a row, counted from 0. A puzzle is a string of rows, each ending in a newline.',
        examples: calls(['a\n', 0], ['a\nb\n', 1], [PUZZLE, 0], [PUZZLE, 2]),
        trials: fc.tuple(rows, place).map(([lines, row]) => call([puzzleOf(lines), row % lines.length])),
        answers: sameAs(getRow),
      },
      {
        name: 'getFactor',
        parameters: ['direction'],
        description: 'The factor of a direction: FORWARD_FACTOR for FORWARD, and so on.',
        examples: DIRECTIONS.flatMap((each) => MARKINGS.map((constants) => ({ args: [each], constants }))),
        trials: fc.record({ args: fc.tuple(direction), constants: marking }),
        answers: scoredAs(getFactor),
      },
      {
        name: 'getPoints',
        parameters: ['direction', 'wordsLeft'],
        description:
          "The direction's factor times THRESHOLD while at least THRESHOLD words are left, and after that times (2 * THRESHOLD - the words left). The last word earns BONUS as well.",
        examples: MARKINGS.flatMap((constants) =>
          [1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((left) =>
            [UP, FORWARD].map((each) => ({ args: [each, left], constants })),
          ),
        ),
        trials: fc.record({ args: fc.tuple(direction, wordsLeft), constants: marking }),
        answers: scoredAs(getPoints),
      },
      {
        name: 'checkGuess',
        parameters: ['puzzle', 'direction', 'word', 'line', 'wordsLeft'],
        description:
          'The points for the word if it lies in that row (FORWARD, BACKWARD) or column (DOWN, UP), read in that direction. Otherwise 0.',
        examples: DIRECTIONS.flatMap((each) =>
          ['ab', 'ba', 'ac', 'ca'].flatMap((word) =>
            MARKINGS.map((constants) => ({ args: ['ab\ncd\n', each, word, 0, 1], constants })),
          ),
        ),
        trials: guess,
        answers: scoredAs(checkGuess),
      },
    ],
  },
];
