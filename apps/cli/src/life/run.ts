import {
  checkOutput,
  checkSeparateOutputs,
  Interrupted,
  isSameFile,
  isStream,
  note,
  plural,
  print,
  printJson,
  UsageError,
  writeOutputs,
} from '@lab/cli-kit';
import { workerThreads } from '@lab/life/node';
import { type Pattern, PopulationPlot, Simulation, type SimulationOptions } from '@lab/life/ui/patterns';
import { loadPattern } from '@lab/life-cli/load-pattern';
import type { PatternFlags } from '@lab/life-cli/pattern-options';
import { follow } from './advance';
import { saverFor } from './save';

export interface RunFlags extends PatternFlags, Omit<SimulationOptions, 'threads'> {
  threads?: number;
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

function checkPlot(path: string, source: string | undefined, force: boolean | undefined): void {
  if (!isStream(path) && !/\.svg$/i.test(path))
    throw new UsageError('the plot is an SVG, so its name should end in .svg');
  checkOutput(path, source, force);
}

export async function run(source: string | undefined, flags: RunFlags): Promise<void> {
  checkSeparateOutputs(['-o', flags.output], ['--plot', flags.plot], ['--json', flags.json ? '-' : undefined]);
  if (flags.plot !== undefined) checkPlot(flags.plot, source, flags.force);
  const save = flags.output === undefined ? undefined : saverFor(flags.output, source, flags.force);
  // An engine with threads has a memory of its own, so a limit that is given would hold only for each engine.
  const count = flags.threads ?? (flags.memory === undefined ? undefined : 1);
  const { pattern: first } = await loadPattern(source, flags);
  const simulation = new Simulation(first, { ...flags, threads: workerThreads(count) });
  const start = simulation.generation;
  const plot = flags.plot === undefined ? undefined : new PopulationPlot(simulation);
  const stop = await follow((plot ?? simulation).advancing(flags.generations), start, flags.generations);
  const plots = plot ? [{ path: flags.plot as string, content: plot.toSvg() }] : [];
  const isSaved = save && (!stop || stop instanceof Interrupted || simulation.generation > start);
  await (isSaved ? save(simulation.pattern, plots) : writeOutputs(plots));
  if (stop) {
    note(`Stopped at generation ${simulation.generation}${isSaved ? `, which is saved in ${flags.output}` : ''}.`);
    throw stop;
  }
  const { pattern } = simulation;
  const { rule, generation, cells } = pattern;
  const isStdoutTaken = [flags.output, flags.plot].some((path) => path !== undefined && isSameFile(path, '-'));
  if (flags.json) printJson({ rule, generation, population: cells.population, bounds: cells.bounds });
  else (isStdoutTaken ? note : print)(summary(pattern));
}
