// The tile engine alone: cells worked out a second, waking and sleeping included, cells that sleep not counted.
import { PooledEngine } from '../src/engines/pooled-engine';
import { tiles } from '../src/engines/tiles/tiles';
import { Random, randomSoup } from '../src/index';
import { toParsed } from '../src/pattern/pattern';

let lifeRate: number | undefined;
for (const name of ['B3/S23', 'B36/S23', 'B3678/S34678', 'B2/S34H', 'B2-a3/S12-k3', '345/2/4']) {
  const soup = randomSoup({ width: 1024, height: 1024, rule: `${name}:P1024,1024` }, new Random(1));
  const rates = [1, 2, 3, 4, 5].map(() => {
    const engine = new PooledEngine(tiles, toParsed(soup), 2 ** 28).load();
    const start = performance.now();
    engine.advance(1000n, Number.POSITIVE_INFINITY);
    return (engine.work * 32 * 32) / (performance.now() - start) / 1e6;
  });
  const rate = rates.sort((a, b) => a - b)[2];
  lifeRate ??= rate;
  console.log(
    `${name.padEnd(14)} ${rate.toFixed(1)} billion cells a second, ${(rate / lifeRate).toFixed(2)} of Life's`,
  );
}
