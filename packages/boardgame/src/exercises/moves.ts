import {
  type Answer,
  type Assignment,
  call,
  type Result,
  sameAs,
  type Trial,
  Tuple,
  type Value,
} from '@lab/core/exercise';
import fc, { type Arbitrary } from 'fast-check';
import { aiPlayer, legalMove, makeMove, prettyPrint, validateInput } from '../classic';
import type { Board, Direction, Position } from '../rules/board';
import { anyBoard, boardOf, isAtRest, shuffled, validBoard } from './boards';

const DIRECTIONS: Direction[] = ['u', 'd', 'l', 'r'];
const PARAMETERS: string[] = ['board', 'position', 'direction'];

const direction = fc.constantFrom(...DIRECTIONS);

function moving(board: Board | string, row: number, column: number, way: string): Trial {
  return call([typeof board === 'string' ? boardOf(board) : board, new Tuple([row, column]), way]);
}

/** A pair may be a list too. */
function itemsOf(value: unknown): readonly unknown[] {
  if (value instanceof Tuple) return value.items;
  return Array.isArray(value) ? value : [];
}

function movedAs(solve: (board: Board, position: Position, direction: Direction) => Value): (trial: Trial) => Answer[] {
  return sameAs((board: Board, position: Value, way: Direction) => solve(board, itemsOf(position) as Position, way));
}

const anyMove: Arbitrary<Trial> = fc
  .tuple(validBoard, fc.nat(4), fc.nat(4), direction)
  .map(([board, row, column, way]) => moving(board, row % board.length, column % board[0].length, way));

/** A position may lie just off the board, and a direction may be none of the four. */
const doubtfulMove: Arbitrary<Trial> = fc
  .tuple(
    fc.oneof(validBoard, validBoard, anyBoard),
    fc.integer({ min: -1, max: 4 }),
    fc.integer({ min: -1, max: 4 }),
    fc.constantFrom(...DIRECTIONS, 'x'),
  )
  .map((parts) => moving(...parts));

/** The name says that it prints, and the description that it returns. */
function picturesOf({ args }: Trial): Answer[] {
  const picture = prettyPrint(args[0] as Board);
  const trimmed = picture.replace(/ +$/gm, '');
  return [{ returns: picture }, { returns: trimmed }, { prints: picture.split('\n') }];
}

function solutionOf({ args }: Trial): Answer[] {
  const moves = aiPlayer(args[0] as Board);
  return moves === null ? [{ returns: null }] : [{}];
}

function faultOfSolution({ args }: Trial, { value }: Result): string | undefined {
  let board = args[0] as Board;
  if (aiPlayer(board) === null) return undefined;
  if (!Array.isArray(value)) return 'gave no list of moves, though the board can be cleared';
  for (const [at, move] of value.entries()) {
    const [position, way] = itemsOf(move);
    try {
      board = makeMove(board, itemsOf(position) as Position, way as Direction);
    } catch {
      return `gave moves of which number ${at + 1} is not a legal (position, direction)`;
    }
  }
  return board.flat().every((piece) => piece === 'Z') ? undefined : 'gave moves that do not clear the board';
}

/** Small enough for the plainest search. */
const smallBoard: Arbitrary<Board> = fc.oneof(shuffled('AAAABBBB', 2, 4), shuffled('AAAABBBB', 4, 2)).filter(isAtRest);

export const moves: Assignment = {
  name: 'matchingGame',
  title: 'The matching game: moves. A position is (row, column), a direction is u, d, l or r, and Z is blank',
  exercises: [
    {
      name: 'prettyPrint',
      parameters: ['board'],
      description:
        'The board with its rows and columns numbered. Each column is three characters wide, a line of - lies under their numbers, and each row starts with its number, two wide, and |.',
      examples: ['AB CD', 'ABCDEFGHIJK ABCDEFGHIJK', 'AB '.repeat(11).trim()].map((text) => call([boardOf(text)])),
      trials: fc.tuple(anyBoard).map(call),
      answers: picturesOf,
    },
    {
      name: 'validateInput',
      parameters: PARAMETERS,
      description:
        'Whether the board is a rectangle of capitals, at least 2 by 2, with each colour a multiple of four; the position is on it; and the direction is one of the four.',
      examples: [
        ...['AA AA', 'AAAA', 'A A A A', 'AAA A', 'AZZA AA', 'aa aa', '11 11', 'AA AB', 'AAZ AAZ'].map((text) =>
          moving(text, 0, 0, 'd'),
        ),
        ...[
          [2, 0],
          [0, 2],
          [-1, 0],
          [0, -1],
          [1, 1],
        ].map(([row, column]) => moving('AA AA', row, column, 'u')),
        ...['x', 'U', '', 'ud'].map((way) => moving('AA AA', 0, 0, way)),
      ],
      trials: doubtfulMove,
      answers: movedAs(validateInput),
    },
    {
      name: 'legalMove',
      parameters: PARAMETERS,
      description:
        'Whether the piece has a neighbour in that direction, neither is blank and, once they are swapped, one of the two shares an edge with its own colour.',
      examples: DIRECTIONS.flatMap((way) => [
        moving('AADC ABCA CBBA CDDD', 0, 2, way),
        moving('AAZ AZZ AZZ', 0, 1, way),
        moving('AAZ AZZ AZZ', 1, 1, way),
      ]),
      trials: anyMove,
      answers: movedAs(legalMove),
    },
    {
      name: 'makeMove',
      parameters: PARAMETERS,
      description:
        'The new board after a legal move. For as long as there is a 2 by 2 square of one colour, the first in reading order is blanked, then all pieces slide up, and then left.',
      examples: [moving('CABC ABCA ABBC AAAA', 0, 2, 'd'), moving('CABC ABCA ABBA ACAA', 0, 2, 'd')],
      trials: anyMove.filter(isLegal),
      answers: movedAs(makeMove),
    },
    {
      name: 'aiPlayer',
      parameters: ['board'],
      description: 'A list of (position, direction) that clears the board, or no value if there is none.',
      hasEffects: true,
      effort: 8,
      examples: ['ABAB AABB', 'AZA ZZZ AZA', 'ABAB AABB ZZZZ'].map((text) => call([boardOf(text)])),
      trials: fc.tuple(smallBoard).map(call),
      answers: solutionOf,
      faultOf: faultOfSolution,
    },
  ],
};

function isLegal(trial: Trial): boolean {
  return movedAs(legalMove)(trial)[0].returns === true;
}
