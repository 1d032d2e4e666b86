import { createInterface } from 'node:readline';
import { LabError, play, undo } from '@lab/boardgame';
import { loadBoard } from '@lab/boardgame/node';
import { note, pause, print } from '@lab/cli-kit';
import { quote } from '@lab/core';
import { findDirection } from '../directions';
import { describeHint, printGame } from '../report';
import type { Match } from './match';

const COMMANDS = 'ROW COLUMN DIRECTION, undo, hint, corners, combine [FILE], show or quit';

/** Carries out a line that changes the game, and returns any remark. */
function takeTurn(match: Match, line: string): string | undefined {
  const [, row, column, way = ''] = /^(?:move\s+)?(\d+)[\s,]+(\d+)[\s,]*([a-z]+)$/i.exec(line) ?? [];
  const direction = findDirection(way);
  if (direction)
    return match.change((game) => play(game, { type: 'move', row: Number(row), column: Number(column), direction }));
  if (/^undo$/i.test(line)) return match.change(undo);
  if (/^corners$/i.test(line)) return match.change((game) => play(game, { type: 'corners' }));
  const combine = /^combine(?:\s+(.+))?$/i.exec(line);
  if (combine) return match.combine(combine[1] ? loadBoard(combine[1]) : undefined);
  throw new LabError('unknown-command', `${quote(line)} is not a command; write ${COMMANDS}`);
}

async function obey(match: Match, line: string, signal: AbortSignal): Promise<void> {
  if (/^hint$/i.test(line)) return print(describeHint(await match.hint(signal)));
  const remark = /^show$/i.test(line) ? undefined : takeTurn(match, line);
  if (remark) note(remark);
  printGame(match.game, {});
}

/** Plays a command a line. A refused line is reported and play goes on, but the exit code is then 1. */
export async function playLines(match: Match, signal: AbortSignal): Promise<void> {
  printGame(match.game, {});
  note(`Write ${COMMANDS}.`);
  let number = 0;
  for await (const typed of createInterface({ input: process.stdin, signal })) {
    await pause(signal);
    const line = typed.trim();
    number++;
    if (/^(quit|q)$/i.test(line)) break;
    try {
      // The heading of `solve` is passed over, so that its output can be piped in.
      if (!/^(#|$|Optimal:|Solved in|Already won)/.test(line)) await obey(match, line, signal);
    } catch (error) {
      if (!(error instanceof LabError)) throw error;
      note(`Line ${number}: ${error.message}`);
      process.exitCode = 1;
    }
  }
  signal.throwIfAborted();
}
