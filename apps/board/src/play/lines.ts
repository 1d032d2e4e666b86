import { describeHint, LabError, type Move } from '@lab/boardgame';
import { loadBoard } from '@lab/boardgame/node';
import { interruptible, note, print } from '@lab/cli-kit';
import { type LineReader, withLines } from '@lab/cli-kit/lines';
import { quote } from '@lab/core';
import { findDirection } from '../directions';
import { glanceAtProspect, PIPED_TURN_STEPS, withProspect } from '../other-goal';
import { describeGame } from '../report';
import { LINES_HELP } from './help';
import type { SavedGame } from './saved-game';
import { Transcript } from './transcript';

const COMMANDS = 'ROW COLUMN DIRECTION, undo, hint, corners, combine [FILE], show or quit; ? explains them';
const COMBINE = /^combine(?:\s+(.+))?$/is;
const MOVE = /^(?:move\s+)?(\d+)[\s,]+(\d+)[\s,]*([a-z]+)$/i;
/** Comments, empty lines, and the heading that `solve` prints, so that its output can be piped in. */
const IGNORED = /^(#|$|Optimal:|Solved in|Already won)/;
/** The file to combine with may be this very game. */
const NEEDS_SAVED_GAME = /^combine\s/i;

interface Answer {
  result: string;
  remark?: string;
  /** Whether the line changed the game. */
  isTurn?: boolean;
}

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
  if (/^undo$/i.test(line)) return saved.undo();
  if (/^corners$/i.test(line)) return saved.play({ type: 'corners' });
  const combine = COMBINE.exec(line);
  if (combine) return saved.combine(combine[1] ? loadBoard(combine[1]) : undefined);
  throw new LabError('unknown-command', `${quote(line)} is not a command; write ${COMMANDS}`);
}

async function describeNextMove(saved: SavedGame, signal: AbortSignal): Promise<string> {
  const suggestion = await saved.hint(signal);
  return withProspect(describeHint(suggestion), glanceAtProspect(saved.table));
}

/** Carries out a line, and returns its answer: a result, and perhaps a remark. */
async function obey(saved: SavedGame, line: string, signal: AbortSignal): Promise<Answer> {
  if (/^(\?|help)$/i.test(line)) return { result: LINES_HELP.join('\n') };
  if (/^(hint|h)$/i.test(line)) return { result: await describeNextMove(saved, signal) };
  if (/^show$/i.test(line)) return { result: describeGame(saved.table) };
  const remark = takeTurn(saved, line);
  return { result: describeGame(saved.table, PIPED_TURN_STEPS), remark, isTurn: true };
}

function printAnswer({ result, remark }: Answer): void {
  if (remark) note(remark);
  print(result);
}

async function obeyAll(saved: SavedGame, lines: LineReader, signal: AbortSignal): Promise<void> {
  print(describeGame(saved.table));
  note(`Write ${COMMANDS}.`);
  const transcript = new Transcript(saved);
  let number = 0;
  try {
    for await (const typed of lines) {
      const line = typed.trim();
      number++;
      if (/^(quit|q|exit)$/i.test(line)) break;
      if (IGNORED.test(line)) continue;
      if (NEEDS_SAVED_GAME.test(line)) transcript.flush();
      try {
        const answer = await obey(saved, line, signal);
        if (answer.isTurn) transcript.markTurn(number);
        transcript.answer(number, () => printAnswer(answer));
      } catch (error) {
        if (!(error instanceof LabError)) throw error;
        transcript.refuse(number, error);
      }
    }
  } finally {
    transcript.flush();
  }
}

/**
 * Plays a command a line. A refused line is reported and play goes on, but the exit code is then 1. Ctrl-C is heard
 * between turns, so it leaves no lock or half-written file behind.
 */
export function playLines(saved: SavedGame): Promise<void> {
  return interruptible((signal) => withLines((lines) => obeyAll(saved, lines, signal), { signal }));
}
