// A process for the tests to race and to kill: it plays `corners` on a save so many times.
import { updateGame } from '../files/saves';
import { play } from '../game/game';

const [path, times] = process.argv.slice(2);
for (let count = 0; count < Number(times); count++) {
  updateGame(path, (game) => play(game, { type: 'corners' }));
  if (count === 0) console.log('saving');
}
