import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cornerDestroyer, newGame, standingOf, Table } from '../index';
import { boards, moves } from '../testing/arbitraries';
import { plainMove } from '../testing/plain';

/** The position after an action, worked out afresh; undefined for an illegal move. */
function plainTurn({ board, goal }, action) {
  if (action.type === 'move') {
    const moved = plainMove(board, action);
    return moved && { board: moved, goal };
  }
  const blanked = structuredClone(board);
  cornerDestroyer(blanked);
  return { board: blanked, goal: standingOf(newGame(blanked)).obstacle ? 'three' : goal };
}

test('any run of turns and undos agrees with a plain stack of boards, also across a reload', () => {
  const move = moves(4).map((chosen) => ({ type: 'move', ...chosen }));
  const other = fc.constantFrom({ type: 'corners' }, 'undo', 'undo', 'reload');
  const steps = fc.array(fc.oneof(move, move, move, other), { maxLength: 60, size: 'max' });
  const agrees = (board, script) => {
    let table = new Table(newGame(board));
    const stack = [{ board, goal: 'clear' }];
    for (const step of script) {
      if (step === 'reload') {
        table = new Table(table.game);
      } else if (step === 'undo') {
        if (stack.length === 1) continue;
        stack.pop();
        table.undo();
      } else {
        const next = plainTurn(stack.at(-1), step);
        if (next) stack.push(next);
        if (next) table.play(step);
        else expect(() => table.play(step)).toThrow('illegal move');
      }
      const { moves: played, powerUps } = table.standing;
      expect([{ board: table.board, goal: table.goal }, played + powerUps]).toEqual([stack.at(-1), stack.length - 1]);
    }
  };
  fc.assert(fc.property(boards(5, 5, 'AAABBBCZ'), steps, agrees), { seed: 1, numRuns: 200 });
});
