// A board that cannot be cleared may still be won under the goal three, and each such verdict says so.
import { type Outlook, outlookUnderThree, type SolveOptions, type Table } from '@lab/boardgame';
import { runWork } from '@lab/cli-kit';
import { finish } from '@lab/core';

/** An outlook that is worth telling. */
export type Prospect = Exclude<Outlook, 'unwinnable'>;

/** The budgets of the search that runs when such a board is shown: once, and after each of many piped turns. */
const GLANCE_STEPS = 2_000_000;
export const PIPED_TURN_STEPS = 20_000;

const SENTENCES: Readonly<Record<Prospect, string>> = {
  won: 'With --goal three it is already won.',
  winnable: 'It can be won with --goal three.',
  unknown: 'It may still be winnable with --goal three.',
};

function worthTelling(outlook: Outlook): Prospect | undefined {
  return outlook === 'unwinnable' ? undefined : outlook;
}

/**
 * Whether the goal three is worth a search. Unless counting rules out clearing, every colour comes in fours, and then
 * both goals ask for the same empty board.
 */
function isRuledOutByCounting({ goal, standing }: Table): boolean {
  return goal === 'clear' && standing.obstacle !== undefined;
}

/** The prospect of a game that cannot be cleared, after a short search. Undefined for any other game. */
export function glanceAtProspect(table: Table, steps: number = GLANCE_STEPS): Prospect | undefined {
  if (!isRuledOutByCounting(table)) return undefined;
  return worthTelling(finish(outlookUnderThree(table.board, { steps })));
}

/** The same, after a search with the solver's budget. */
export async function searchForProspect(
  table: Table,
  budget: Pick<SolveOptions, 'steps' | 'seconds'>,
): Promise<Prospect | undefined> {
  if (!isRuledOutByCounting(table)) return undefined;
  return worthTelling(await runWork('Trying the goal three', outlookUnderThree(table.board, budget)));
}

export function withProspect(verdict: string, prospect: Prospect | undefined): string {
  return prospect ? `${verdict} ${SENTENCES[prospect]}` : verdict;
}
