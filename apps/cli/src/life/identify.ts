import { Progress, plural, print, printJson } from '@lab/cli-kit';
import { loadPattern } from '@lab/gif-app/load-pattern';
import type { PatternFlags } from '@lab/gif-app/pattern-options';
import { type CensusEntry, type Identification, type IdentifyOptions, identify as identifyPattern } from '@lab/life';

export interface IdentifyFlags extends PatternFlags, IdentifyOptions {
  json?: boolean;
}

function heading(dx: number, dy: number): string {
  return [['north', '', 'south'][Math.sign(dy) + 1], ['west', '', 'east'][Math.sign(dx) + 1]].filter(Boolean).join('-');
}

function verdict({
  kind,
  period,
  dx = 0,
  dy = 0,
  speed,
  lifespan = 0,
  population = 0,
  examined = 0,
}: Identification): string {
  switch (kind) {
    case 'still life':
      return 'A still life';
    case 'oscillator':
      return `An oscillator of period ${period}`;
    case 'spaceship':
      return `A spaceship of period ${period}, heading ${heading(dx, dy)} at ${speed}`;
    case 'gun':
      return `A gun of period ${period}`;
    case 'dies out':
      return `Dies out after ${plural(lifespan, 'generation')}`;
    case 'settles':
      return `Settles after ${plural(lifespan, 'generation')}, with ${plural(population, 'cell')}`;
    case 'unknown':
      if (examined === 0) return 'Unknown: the pattern is too large to examine';
      return `Unknown after ${plural(examined, 'generation')}; a larger -n looks further`;
  }
}

function censusLine({ count, name, apgcode, kind, period, population }: CensusEntry): string {
  const description = `${kind}${period > 1 ? ` of period ${period}` : ''}, ${plural(population, 'cell')}`;
  return `${String(count).padStart(6)}  ${name ?? (apgcode ? `${apgcode} (${description})` : description)}`;
}

export async function identify(source: string | undefined, flags: IdentifyFlags): Promise<void> {
  const { pattern } = await loadPattern(source, flags);
  const progress = new Progress('Identifying');
  const answer = identifyPattern(pattern, {
    ...flags,
    onProgress: (fraction: number): void => progress.update(fraction),
  });
  progress.clear();
  if (flags.json) {
    printJson(answer);
    return;
  }
  print(verdict(answer));
  if (answer.name) print(`Name: ${answer.name}`);
  if (answer.apgcode) print(`apgcode: ${answer.apgcode}`);
  if (answer.census)
    print([answer.kind === 'gun' ? 'Fires in each period:' : 'Left:', ...answer.census.map(censusLine)].join('\n'));
}
