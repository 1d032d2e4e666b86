// An identification in words.
import { checkArgument, checkString, groupDigits } from '@lab/core';
import type { CensusEntry } from './census';
import type { Classification } from './classification';
import type { StillLifeForm } from './infobox/still-life';

const STILL_LIFE_FORMS: Record<StillLifeForm, string> = {
  strict: 'A strict still life',
  pseudo: 'A pseudo still life',
  constellation: 'A still life of separate objects',
};

function counted(count: number, noun: string): string {
  return `${groupDigits(count)} ${noun}${count === 1 ? '' : 's'}`;
}

function heading(dx: number, dy: number): string {
  const vertical = ['north', '', 'south'][Math.sign(dy) + 1];
  const horizontal = ['west', '', 'east'][Math.sign(dx) + 1];
  return [vertical, horizontal].filter(Boolean).join('-');
}

/** One sentence, such as "A spaceship of period 4, heading south-east at c/4". */
export function describeIdentification(identification: Classification): string {
  checkArgument(typeof identification?.kind === 'string', 'the identification', 'what classify gives', identification);
  const { kind, period, dx = 0, dy = 0, speed, lifespan = 0, population = 0, examined = 0 } = identification;
  const { outputPeriod, census, grows, stats } = identification;
  const flight = `heading ${heading(dx, dy)} at ${speed}`;
  const output = outputPeriod ? `; its output repeats every ${counted(outputPeriod, 'generation')}` : '';
  switch (kind) {
    case 'still life':
      return stats?.form ? STILL_LIFE_FORMS[stats.form] : 'A still life';
    case 'oscillator':
      return `An oscillator of period ${period}`;
    case 'spaceship':
      return `A spaceship of period ${period}, ${flight}`;
    case 'gun':
      return `A gun of period ${period}${output}`;
    case 'rake':
    case 'puffer':
      return `A ${kind} of period ${period}, ${flight}${census ? output : '; it stretches a wick'}`;
    case 'dies out':
      return `Dies out after ${counted(lifespan, 'generation')}`;
    case 'settles':
      return `Settles after ${counted(lifespan, 'generation')}, with ${counted(population, 'cell')}`;
    case 'unknown':
      if (grows) return 'Unknown: it grows steadily for ever, but not as a plain gun, rake or puffer does';
      if (examined === 0) return 'Unknown: the pattern is too large to examine';
      return `Unknown after ${counted(examined, 'generation')}`;
  }
}

/** What to call an object of a census: its name, or else all that is known of it. */
export function describeCensusEntry(entry: CensusEntry): string {
  checkString("the entry's kind", entry?.kind);
  const { name, apgcode, kind, period, population } = entry;
  if (name) return name;
  const description = `${kind}${period > 1 ? ` of period ${period}` : ''}, ${counted(population, 'cell')}`;
  return apgcode ? `${apgcode} (${description})` : description;
}
