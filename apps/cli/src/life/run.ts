import { checkOutput, Interrupted, note, plural, print, printJson, UsageError, writeOutput } from '@lab/cli-kit';
import { type Pattern, PopulationPlot, Simulation, type SimulationOptions } from '@lab/life';
import { loadPattern } from '@lab/life-cli/load-pattern';
import type { PatternFlags } from '@lab/life-cli/pattern-options';
import { follow } from './advance';
import { saverFor } from './save';

export interface RunFlags extends PatternFlags, SimulationOptions {
  generations: bigint;
  output?: string;
  plot?: string;
  force?: boolean;
  json?: boolean;
}

function summary({ rule, generation, cells: { population, bounds } }: Pattern): string {
  const place = bounds ? ` in ${bounds.width}x${bounds.height} from (${bounds.x}, ${bounds.y})` : '';
  return `Generation ${generation} of ${rule}: ${plural(population, 'cell')}${place}`;
}

export async function run(source: string | undefined, flags: RunFlags): Promise<void> {
  const printing = [flags.json, flags.output === '-', flags.plot === '-'].filter(Boolean).length;
  if (printing > 1) throw new UsageError('only one of --json, -o - and --plot - can print');
  if (flags.plot !== undefined) {
    if (!/^-$|\.svg$/i.test(flags.plot)) throw new UsageError('the plot is an SVG, so its name should end in .svg');
    checkOutput(flags.plot, source, flags.force);
  }
  const save = flags.output === undefined ? undefined : saverFor(flags.output, source, flags.force);
  const simulation = new Simulation((await loadPattern(source, flags)).pattern, flags);
  const start = simulation.generation;
  const plot = flags.plot === undefined ? undefined : new PopulationPlot(simulation);
  const stop = await follow((plot ?? simulation).advancing(flags.generations), start, flags.generations);
  if (plot) await writeOutput(flags.plot as string, plot.toSvg());
  if (stop) {
    const isSaved = save && (stop instanceof Interrupted || simulation.generation > start);
    if (isSaved) await save(simulation.pattern);
    note(`Stopped at generation ${simulation.generation}${isSaved ? `, which is saved in ${flags.output}` : ''}.`);
    throw stop;
  }
  const { pattern } = simulation;
  await save?.(pattern);
  const { rule, generation, cells } = pattern;
  if (flags.json) printJson({ rule, generation, population: cells.population, bounds: cells.bounds });
  else (printing ? note : print)(summary(pattern));
}
