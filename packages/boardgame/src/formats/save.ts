import { LabError, quote } from '@lab/core';
import { type Action, checkGame, type Game } from '../game/data';
import { newGame } from '../game/game';
import { Table } from '../game/table';
import { type Board, type Direction, formatSize, type ReadonlyBoard, sizeOf } from '../rules/board';
import type { Goal } from '../rules/goals';
import { formatBoard, parseBoard } from './bare-board';
import { boardOfRows, checkCount, parseRow, type Row, readText } from './rows';

const SIGNATURE = 'lab-board save';
const VERSION = 1;

function formatSection(keyword: string, board: ReadonlyBoard): string {
  return `${keyword} ${formatSize(sizeOf(board))}\n${formatBoard(board)}`;
}

function formatAction(action: Action): string {
  if (action.type === 'move') return `move ${action.row} ${action.column} ${action.direction}\n`;
  return action.type === 'corners' ? 'corners\n' : formatSection('combine', action.board);
}

/** A game as the text of a save. */
export function formatGame(game: Game): string {
  checkGame(game);
  const { start, actions, board } = game;
  return [
    `${SIGNATURE} ${VERSION}\n`,
    `goal ${start.goal}\n`,
    start.par === undefined ? '' : `par ${start.par}\n`,
    formatSection('start', start.board),
    ...actions.map(formatAction),
    formatSection('now', board),
    'end\n',
  ].join('');
}

function damaged(message: string, line: number): LabError {
  return new LabError('damaged-save', message, { line });
}

/** Reads the lines of a save in order, passing over empty ones and comments. */
class SaveReader {
  /** The number of the line that was read last. */
  line: number = 0;
  readonly #lines: string[];

  constructor(text: string) {
    this.#lines = text.trimEnd().split('\n');
  }

  /** The next line with its blanks tidied, or undefined at the end. */
  peek(): string | undefined {
    return this.#lines[this.#nextIndex()]?.trim().replace(/\s+/g, ' ');
  }

  /** Reads the next line if it matches, and returns the pattern's groups. */
  accept(pattern: RegExp): string[] | undefined {
    const match = pattern.exec(this.peek()?.toLowerCase() ?? '');
    if (match) this.line = this.#nextIndex() + 1;
    return match?.slice(1);
  }

  expect(pattern: RegExp, expected: string): string[] {
    return this.accept(pattern) ?? this.refuse(expected);
  }

  refuse(expected: string): never {
    const line = this.#nextIndex() + 1;
    const hasEnd = /^end$/im.test(this.#lines.slice(-2).join('\n'));
    if (line >= this.#lines.length && !hasEnd) throw this.#cutOff();
    throw damaged(`expected ${expected}, but found ${quote(this.peek() ?? '')}`, Math.min(line, this.#lines.length));
  }

  /** Reads `keyword WxH` and the rows under it, if that comes next. */
  acceptBoard(keyword: string): Row[] | undefined {
    const size = this.accept(new RegExp(`^${keyword} ([1-9]\\d*)x([1-9]\\d*)$`))?.map(Number);
    if (!size) return undefined;
    const [width, height] = size;
    const rows: Row[] = [];
    while (rows.length < height) {
      if (this.#nextIndex() + 1 >= this.#lines.length) throw this.#cutOff();
      const [text] = this.expect(/^([^\d]+|\S+)$/, `row ${rows.length} of a ${width}x${height} board`);
      const row = parseRow(text, this.line);
      if (row.pieces.length !== width) {
        throw damaged(`this row's length is ${row.pieces.length}, not ${width}`, this.line);
      }
      rows.push(row);
      checkCount(rows.length, 'rows', this.line);
    }
    return rows;
  }

  #cutOff(): LabError {
    return new LabError('cut-off-save', 'the save is cut off: it stops before its last line, "end"', {
      line: this.#lines.length,
    });
  }

  #nextIndex(): number {
    let index = this.line;
    while (index < this.#lines.length && /^\s*(#|$)/.test(this.#lines[index])) index++;
    return index;
  }
}

function readStart(reader: SaveReader): Game {
  const [version] = reader.expect(/^lab-board save ([1-9]\d*)\b.*$/, `"${SIGNATURE} ${VERSION}"`);
  if (Number(version) > VERSION) {
    const message = `this save is in format ${version}, but only format ${VERSION} is known here; use a newer version`;
    throw new LabError('newer-save', message, { line: reader.line });
  }
  const [goal] = reader.expect(/^goal (clear|three)$/, '"goal clear" or "goal three"');
  const par = reader.accept(/^par (\d{1,9})$/)?.map(Number)[0];
  const rows = reader.acceptBoard('start') ?? reader.refuse('"start" and the size of the board');
  return newGame(boardOfRows(rows), { goal: goal as Goal, par });
}

/** Reads the next action and the line that it starts on, if an action comes next. */
function readAction(reader: SaveReader): { action: Action; line: number } | undefined {
  const move = reader.accept(/^move (\d+) (\d+) ([udlr])$/);
  if (move) {
    const [row, column, direction] = move;
    const action: Action = {
      type: 'move',
      row: Number(row),
      column: Number(column),
      direction: direction as Direction,
    };
    return { action, line: reader.line };
  }
  const corners = reader.accept(/^corners$/);
  if (corners) return { action: { type: 'corners' }, line: reader.line };
  const rows = reader.acceptBoard('combine');
  if (rows) return { action: { type: 'combine', board: boardOfRows(rows) }, line: rows[0].line - 1 };
  return undefined;
}

/** Checks that the replay gave the board that the save ends with. That board is a checksum that people can read. */
function checkOutcome(rows: Row[], replayed: ReadonlyBoard): void {
  const stated: Board = boardOfRows(rows);
  const wrong = stated.findIndex((pieces, row) => pieces.join('') !== replayed[row]?.join(''));
  if (wrong < 0 && stated.length === replayed.length) return;
  throw damaged('this is not the board that the start and the moves lead to', rows[Math.max(0, wrong)].line);
}

function parseSave(reader: SaveReader): Game {
  const table = new Table(readStart(reader));
  for (let next = readAction(reader); next; next = readAction(reader)) {
    const { action, line } = next;
    try {
      table.play(action);
    } catch (error) {
      throw error instanceof LabError ? damaged(error.message, line) : error;
    }
  }
  const { game } = table;
  const now = reader.acceptBoard('now') ?? reader.refuse('"move ROW COLUMN DIRECTION", "corners", "combine" or "now"');
  checkOutcome(now, game.board);
  reader.expect(/^end$/, '"end"');
  if (reader.peek() !== undefined) throw damaged('there is more text after "end"', reader.line + 1);
  return game;
}

/** Replays a save under the rules. A bare board becomes a new game with the goal `clear`. */
export function parseGame(input: string | Uint8Array): Game {
  const text = readText(input);
  const reader = new SaveReader(text);
  const startsAsSave = /^\s*lab-/i.test(reader.peek() ?? '');
  // A save that is cut off within its first word would otherwise pass for a board of one row.
  const isStumpOfSave = text !== '' && SIGNATURE.startsWith(text);
  return startsAsSave || isStumpOfSave ? parseSave(reader) : newGame(parseBoard(text));
}
