import { note, plural, print, printJson, UsageError } from '@lab/cli-kit';
import { loadPattern } from '@lab/gif-app/load-pattern';
import type { PatternFlags } from '@lab/gif-app/pattern-options';
import { type Pattern, Simulation } from '@lab/life';
import { saverFor } from './save';

export interface RunFlags extends PatternFlags {
  generations: bigint;
  output?: string;
  force?: boolean;
  json?: boolean;
}

function summary({ rule, generation, cells: { population, bounds } }: Pattern): string {
  const place = bounds ? ` in ${bounds.width}x${bounds.height} from (${bounds.x}, ${bounds.y})` : '';
  return `Generation ${generation} of ${rule}: ${plural(population, 'cell')}${place}`;
}

export async function run(source: string | undefined, flags: RunFlags): Promise<void> {
  if (flags.json && flags.output === '-') throw new UsageError('--json and -o - would both print; choose one');
  const save = flags.output === undefined ? undefined : saverFor(flags.output, source, flags.force);
  const { pattern } = new Simulation((await loadPattern(source, flags)).pattern).advance(flags.generations);
  await save?.(pattern);
  const { rule, generation, cells } = pattern;
  if (flags.json) printJson({ rule, generation, population: cells.population, bounds: cells.bounds });
  else (flags.output === '-' ? note : print)(summary(pattern));
}
