import { join } from 'node:path';
import { deal, gameState, play, Random } from '@lab/boardgame';
import { loadGame, saveGame } from '@lab/boardgame/node';
import { Sandbox } from '@lab/cli-kit/testing';
import { expect, onTestFinished, test } from 'vitest';
import { Match } from './match';

test('following the hints wins in par, and every move is saved', async () => {
  const box = new Sandbox('dist/lab-board.js');
  onTestFinished(() => box.remove());
  const { game } = await deal({ size: { width: 4, height: 4 } }, new Random(1));
  const match = new Match(join(box.folder, 'game'), game, new Random(1));
  saveGame(game, match.file);
  for (let count = 0; count < game.start.par; count++) {
    const { moves } = await match.hint();
    match.change((current) => play(current, { type: 'move', ...moves[0] }));
  }
  expect(gameState(loadGame(match.file))).toBe('won');
});
