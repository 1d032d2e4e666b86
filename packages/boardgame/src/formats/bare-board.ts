import { type Board, checkBoard, type ReadonlyBoard } from '../rules/board';
import { listRows } from './list-rows';
import { boardOfRows, readText } from './rows';
import { textRows } from './text-rows';

/** A line that starts with `#`, `//` or a Markdown fence, or the rest of a line of code. */
const COMMENT = /^[ \t]*(?:#|\/\/|```).*|#(?<=[\])],? {0,8}#).*/gm;

/** A board with no history: rows of letters in either case, with or without spaces or commas, or a list. */
export function parseBoard(input: string | Uint8Array): Board {
  // Each comment becomes a comma. Its line then holds no piece, but does not count as an empty line between boards.
  const text = readText(input).replace(COMMENT, ',');
  return boardOfRows(listRows(text) ?? textRows(text));
}

/** A line of letters for each row. */
export function formatBoard(board: ReadonlyBoard): string {
  checkBoard(board);
  return board.map((row) => `${row.join('')}\n`).join('');
}
