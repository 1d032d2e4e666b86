import { describeHint, LabError, type Move, undo } from '@lab/boardgame';
import { loadBoard } from '@lab/boardgame/node';
import { interruptible, type LineReader, note, print, withLines } from '@lab/cli-kit';
import { quote } from '@lab/core';
import { findDirection } from '../directions';
import { printGame } from '../report';
import type { SavedGame } from './saved-game';

const COMMANDS = 'ROW COLUMN DIRECTION, undo, hint, corners, combine [FILE], show or quit';
const MOVE = /^(?:move\s+)?(\d+)[\s,]+(\d+)[\s,]*([a-z]+)$/i;
/** Comments, empty lines, and the heading that `solve` prints, so that its output can be piped in. */
const IGNORED = /^(#|$|Optimal:|Solved in|Already won)/;

function parseMove(line: string): Move | undefined {
  const match = MOVE.exec(line);
  if (!match) return undefined;
  const direction = findDirection(match[3]);
  return direction && { row: Number(match[1]), column: Number(match[2]), direction };
}

/** Carries out a line that changes the game, and returns any remark. */
function takeTurn(saved: SavedGame, line: string): string | undefined {
  const move = parseMove(line);
  if (move) return saved.play({ type: 'move', ...move });
  if (/^undo$/i.test(line)) return saved.change(undo);
  if (/^corners$/i.test(line)) return saved.play({ type: 'corners' });
  const combine = /^combine(?:\s+(.+))?$/i.exec(line);
  if (combine) return saved.combine(combine[1] ? loadBoard(combine[1]) : undefined);
  throw new LabError('unknown-command', `${quote(line)} is not a command; write ${COMMANDS}`);
}

async function obey(saved: SavedGame, line: string, signal: AbortSignal): Promise<void> {
  if (/^hint$/i.test(line)) return print(describeHint(await saved.hint(signal)));
  const remark = /^show$/i.test(line) ? undefined : takeTurn(saved, line);
  if (remark) note(remark);
  printGame(saved.game, {});
}

async function obeyAll(saved: SavedGame, lines: LineReader, signal: AbortSignal): Promise<void> {
  printGame(saved.game, {});
  note(`Write ${COMMANDS}.`);
  let number = 0;
  for await (const typed of lines) {
    const line = typed.trim();
    number++;
    if (/^(quit|q)$/i.test(line)) break;
    if (IGNORED.test(line)) continue;
    try {
      await obey(saved, line, signal);
    } catch (error) {
      if (!(error instanceof LabError)) throw error;
      note(`Line ${number}: ${error.message}`);
      process.exitCode = 1;
    }
  }
}

/**
 * Plays a command a line. A refused line is reported and play goes on, but the exit code is then 1. Ctrl-C is heard
 * between turns, so it leaves no lock or half-written file behind.
 */
export function playLines(saved: SavedGame): Promise<void> {
  return interruptible((signal) => withLines((lines) => obeyAll(saved, lines, signal), { signal }));
}
