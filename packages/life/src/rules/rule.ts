// From a rule as it is written, with its grid, to a `ParsedRule`.
import { checkString, LabError, quote } from '@lab/core';
import { type Grid, parseGrid } from '../grids/grid';
import { RecentValues } from '../recent-values';
import { FAMILIES } from './families/list';
import { RuleMistake } from './family';
import { type Automaton, onGrid, type ParsedRule } from './parsed-rule';

export const LIFE = 'B3/S23';
const MAX_RULE_LENGTH = 400;

/** What callers learn of a rule. */
export interface Rule {
  /** The canonical spelling, with the grid. */
  readonly text: string;
  /** 2, or more for a Generations rule. */
  readonly states: number;
  /** Null for the infinite plane. */
  readonly grid: Grid | null;
}

/** A pattern carries its rule as a string from call to call, so what the strings mean is remembered. */
const recentAutomata: RecentValues<Automaton> = new RecentValues(16);

function unsupported(spelling: string): string | undefined {
  if (/^r\d+,|^\d+(,\d+){4}$/i.test(spelling)) return 'is a Larger than Life rule, which is not supported';
  if (/^MAP[\w+/]{6,}=*$/.test(spelling)) return 'is a MAP rule, which is not supported';
  if (/^W\d+$/i.test(spelling)) return 'is a one-dimensional Wolfram rule, which is not supported';
  return undefined;
}

function readAutomaton(spelling: string, line: number | undefined): Automaton {
  const family = unsupported(spelling) ? undefined : FAMILIES.find((each) => each.recognises(spelling));
  if (family) return family.read(spelling);
  const reason = unsupported(spelling) ?? 'is no rule known by name, and rule tables are not supported';
  throw new LabError('unsupported-rule', `${quote(spelling)} ${reason}`, { line });
}

/** Runs a parser on a rule's text, and turns its `RuleMistake` into an error for the user. */
function reportingMistakes<Result>(text: string, line: number | undefined, parse: (compact: string) => Result): Result {
  try {
    if (text.length > MAX_RULE_LENGTH) throw new RuleMistake('it is too long');
    return parse(text.replace(/\s/g, ''));
  } catch (error) {
    if (!(error instanceof RuleMistake)) throw error;
    throw new LabError('invalid-rule', `${quote(text)} is not a rule: ${error.message}`, { line });
  }
}

/** Whether a rule's text says what its grid is, even if that is the infinite plane. */
export function namesGrid(text: string): boolean {
  return text.includes(':');
}

/** The grid that a rule's text names, whether or not the rule itself is known. */
export function readGrid(text: string, line?: number): Grid | null {
  return reportingMistakes(text, line, (compact) => {
    const grid = namesGrid(compact) ? parseGrid(compact.slice(compact.indexOf(':') + 1)) : null;
    if (typeof grid === 'string') throw new RuleMistake(grid);
    return grid;
  });
}

/** `line` is where a file states the rule, for the message if it is wrong. */
export function readRule(text: string, line?: number): ParsedRule {
  return reportingMistakes(text, line, (compact) => {
    const [spelling] = compact.split(':');
    const automaton = recentAutomata.get(spelling, () => readAutomaton(spelling, line));
    return onGrid(automaton, readGrid(text, line));
  });
}

/** Reads a rule in any of its usual spellings, or by a common name. */
export function parseRule(rule: string): Rule {
  checkString('the rule', rule);
  const { text, states, grid } = readRule(rule);
  return { text, states, grid };
}
