import { describeGoalChange, type Game, type Move, play, undo } from '@lab/boardgame';
import { updateGame } from '@lab/boardgame/node';
import { note } from '@lab/cli-kit';
import type { GameFlags } from './flags';
import { readGame, requireRealFile, withGoalFlag } from './game-file';
import { printGame } from './report';

function takeTurn(file: string, flags: GameFlags, turn: (game: Game) => Game): void {
  requireRealFile(file);
  let remark: string | undefined;
  const game = updateGame(file, (saved) => {
    const before = withGoalFlag(saved, flags.goal);
    const after = turn(before);
    remark = describeGoalChange(before, after);
    return after;
  });
  if (remark) note(remark);
  printGame(game, flags);
}

export function move(file: string, chosen: Move, flags: GameFlags): void {
  takeTurn(file, flags, (game) => play(game, chosen));
}

export function takeBack(file: string, flags: GameFlags): void {
  takeTurn(file, flags, undo);
}

export function corners(file: string, flags: GameFlags): void {
  takeTurn(file, flags, (game) => play(game, { type: 'corners' }));
}

export async function combine(file: string, other: string, flags: GameFlags): Promise<void> {
  const { board } = await readGame(other);
  takeTurn(file, flags, (game) => play(game, { type: 'combine', board }));
}
