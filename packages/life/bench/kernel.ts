// The tile engine alone: cells worked out a second, waking and sleeping included, cells that sleep not counted.
import { TileEngine } from '../src/engines/tiles';
import { Workspace } from '../src/engines/workspace';
import { Random, randomSoup } from '../src/index';
import { ruleTable } from '../src/rules/rule';

let lifeRate: number | undefined;
for (const name of ['B3/S23', 'B36/S23', 'B3678/S34678', 'B2/S34H', 'B2-a3/S12-k3', '345/2/4']) {
  const soup = randomSoup({ width: 1024, height: 1024, rule: `${name}:P1024,1024` }, new Random(1));
  const rates = [1, 2, 3, 4, 5].map(() => {
    const engine = new TileEngine(soup, ruleTable(soup.rule), new Workspace(2 ** 28));
    const start = performance.now();
    engine.advance(1000n, Number.POSITIVE_INFINITY);
    return (engine.tileSteps * 32 * 32) / (performance.now() - start) / 1e6;
  });
  const rate = rates.sort((a, b) => a - b)[2];
  lifeRate ??= rate;
  console.log(
    `${name.padEnd(14)} ${rate.toFixed(1)} billion cells a second, ${(rate / lifeRate).toFixed(2)} of Life's`,
  );
}
