// The search for a full board. It heeds the English rude words from the start, and those of other languages by mending
// the board afterwards. So a seed's grid changes only if it is rude, whatever lists are added.
import { LabError, portion, quote, type Work } from '@lab/core';
import { nameOf } from '../languages/language';
import type { NoticeOptions } from '../puzzle';
import type { Board } from './board';
import { fill, refill } from './filler';
import { reworded } from './fit-error';
import { hideMessage } from './message';
import { Packer } from './packer';
import type { Size } from './shapes';
import { type Job, type Layout, layOutAll, PATIENCE, patienceFor } from './sizing';
import { straysOn } from './strays';

/** So many layouts are tried for a message or a filler that keeps spelling words. */
const MAX_LAYOUTS = 500;
/** The fractions of the progress at which placing the words and hiding the message end. The filler takes the rest. */
const PLACED = 0.9;
const MESSAGE_HIDDEN = 0.92;
/** The fraction at which the first board is full, and mending starts. */
const FILLED = 0.8;

/** Fills the spare cells. If that fails, it returns the error to throw should no other layout do better. */
function* fillSpareCells({ plan, random }: Job, board: Board): Work<LabError | undefined> {
  const fault = 'keeps spelling a listed or forbidden word';
  const isHidden = yield* portion(hideMessage(board, plan, random), PLACED, MESSAGE_HIDDEN);
  if (!isHidden) return new LabError('bad-message', `the message ${fault}; reword it`, { option: 'message' });
  const isFilled = yield* portion(fill(board, plan, random), MESSAGE_HIDDEN, 1);
  if (isFilled) return undefined;
  const advice = 'allow more filler letters, or forbid less';
  return new LabError('bad-filler', `the filler ${fault}; ${advice}`, { option: 'filler' });
}

/** Lays the words out and fills the spare cells, and starts again if those cannot be filled. */
function* layOutAndFill(job: Job, size: Size | undefined): Work<Layout> {
  let effortSpent = 0;
  for (let layouts = 1; ; layouts++) {
    const layout = yield* portion(layOutAll(job, size), 0, PLACED);
    const fault = yield* fillSpareCells(job, layout.board);
    if (!fault) return layout;
    effortSpent += layout.board.work + layout.board.cells.length;
    if (layouts === MAX_LAYOUTS || effortSpent > PATIENCE) throw fault;
  }
}

/** Breaks up the rude words that have filler in them, by drawing one letter of each again. */
function* mendFiller({ plan, random }: Job, board: Board): Work<void> {
  const filler = new Set(board.cells.filter((cell) => board.isSpare(cell)).slice(plan.message.length));
  const before = board.letters.slice();
  const inStrays = straysOn(board, plan.rude).flatMap(({ cells }) => cells.find((cell) => filler.has(cell)) ?? []);
  if (inStrays.length === 0) return;
  // A letter drawn again might spoil a decoy, so a filler with decoys is drawn again whole.
  const isWhole = plan.decoyDirections.length > 0;
  for (const cell of isWhole ? filler : inStrays) board.letters[cell] = 0;
  const isFilled = yield* isWhole ? fill(board, plan, random) : refill(board, plan, filler, random);
  if (!isFilled) board.letters.set(before);
}

/** A board like a given one, but with its words moved as far as they spell something rude; undefined if none is found. */
function* mendLayout(job: Job, { size, board: rudeBoard }: Layout): Work<Layout | undefined> {
  const board = rudeBoard.withoutFiller();
  const strays = straysOn(board, job.plan.rude).map(({ cells }) => cells);
  const packer = new Packer(board, job.plan, job.random);
  const leftOver = yield* portion(packer.repack(strays, patienceFor(board)), 0, PLACED);
  if (leftOver.length > 0 || (yield* fillSpareCells(job, board))) return undefined;
  return { size, board, leftOver };
}

/**
 * A board that spells no rude word. If there is none, a puzzle in a named language is refused. One in no named language
 * keeps its board, with a notice, since the word is most likely rude only in a language that it is not written in.
 */
function* mend(first: Job, layout: Layout, size: Size | undefined, { onNotice }: NoticeOptions): Work<Layout> {
  const { rude, strays, language } = first.plan;
  const job: Job = { ...first, plan: { ...first.plan, strays: strays.and(rude) } };
  yield* portion(mendFiller(job, layout.board), 0, 0);
  const [stray] = straysOn(layout.board, rude);
  if (!stray) return layout;
  try {
    return (yield* mendLayout(job, layout)) ?? (yield* layOutAndFill(job, size));
  } catch (error) {
    if (!(error instanceof LabError)) throw error;
    const found = rude.words[stray.word];
    const cause = `the grid spells ${quote(found.word)}, which is rude in ${nameOf(found.language)}`;
    if (language)
      throw reworded(error, `the list of rude words is in the way: ${cause}, and without it ${error.message}`);
    onNotice?.(`${cause}, and none was found that is clean in every language; name its language to check that alone`);
    return layout;
  }
}

/** A full board, at the size asked for or else at one that suits the list. Its progress may fall. */
export function* searchBoard(job: Job, size: Size | undefined, options: NoticeOptions): Work<Layout> {
  const layout = yield* portion(layOutAndFill(job, size), 0, FILLED);
  return yield* portion(mend(job, layout, size, options), FILLED, 1);
}
