import { checkString, LabError, quote } from '@lab/core';
import type { Cells } from '../cells/cells';
import { readApgcode } from '../formats/apgcode';
import { readBody } from '../formats/rle-body';
import type { Pattern } from '../pattern/pattern';
import { checkPatternOptions, type PatternOptions, settle } from '../pattern/settle';
import { simplifiedName } from '../rules/families/life-like/names';
import { GROWERS, GUNS, METHUSELAHS } from './changing';
import type { Entry } from './entry';
import { OSCILLATORS } from './oscillators';
import { SPACESHIPS } from './spaceships';
import { STILL_LIFES } from './still-lifes';

/** A well-known pattern that needs no file. */
export interface BuiltInPattern {
  /** What `builtInPattern` takes. */
  name: string;
  /** What it does. */
  kind: 'still life' | 'oscillator' | 'spaceship' | 'gun' | 'methuselah' | 'infinite growth';
  /** A short remark for a list. */
  description: string;
  /** Given if it is not Life. */
  rule?: string;
}

const ENTRIES: Record<BuiltInPattern['kind'], readonly Entry[]> = {
  'still life': STILL_LIFES,
  oscillator: OSCILLATORS,
  spaceship: SPACESHIPS,
  gun: GUNS,
  methuselah: METHUSELAHS,
  'infinite growth': GROWERS,
};

const ALL_ENTRIES: readonly Entry[] = Object.values(ENTRIES).flat();

const NAMES_BY_APGCODE: Map<string | undefined, string> = new Map(
  ALL_ENTRIES.map(({ apgcode, name }) => [apgcode, name]),
);

/** The name of the built-in pattern that has this apgcode. */
export function commonName(apgcode: string): string | undefined {
  return NAMES_BY_APGCODE.get(apgcode);
}

/** The patterns that `builtInPattern` knows. */
export function listBuiltInPatterns(): BuiltInPattern[] {
  return Object.entries(ENTRIES).flatMap(([kind, entries]) =>
    entries.map(({ name, description, rule }) => ({
      name,
      kind: kind as BuiltInPattern['kind'],
      description,
      ...(rule ? { rule } : {}),
    })),
  );
}

function cellsOf({ rle, apgcode = '' }: Entry): Cells {
  return (rle === undefined ? readApgcode(apgcode) : readBody(rle, 0, 1)).cells;
}

/** A well-known pattern by name. Case, spaces and hyphens do not matter. */
export function builtInPattern(name: string, options: PatternOptions = {}): Pattern {
  checkString('the name', name);
  const given = checkPatternOptions(options);
  const wanted = simplifiedName(name);
  const entry = ALL_ENTRIES.find((each) => simplifiedName(each.name) === wanted);
  if (!entry) throw new LabError('unknown-pattern', `there is no built-in pattern called ${quote(name)}`);
  // A built-in pattern keeps its built-in rule, whatever rule files lie about.
  const findRuleFile = given.rule ? given.findRuleFile : undefined;
  return settle(
    { cells: cellsOf(entry), name: entry.name, rule: entry.rule, comments: [] },
    { ...given, findRuleFile },
  );
}
