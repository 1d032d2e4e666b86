// From a rule as it is written, with its grid, to a `ParsedRule`.
import { checkString, checkTextOrBytes, LabError, quote } from '@lab/core';
import { normalizeText } from '@lab/core/decoding';
import { callback, optionsParser } from '@lab/core/options';
import { type Grid, isInfinite, parseGrid } from '../grids/grid';
import { RecentValues } from '../recent-values';
import { FAMILIES } from './families/list';
import { type RuleFamily, RuleMistake } from './family';
import { type RuleFile, readRuleFile, ruleFileName } from './files/rule-file';
import { type Automaton, onGrid, type ParsedRule } from './parsed-rule';

export { LIFE } from './families/life-like/life-like';

const MAX_RULE_LENGTH = 2000;

/** What callers learn of a rule. */
export interface Rule {
  /** The canonical spelling, with the grid. */
  readonly text: string;
  /** From 2 to 256. */
  readonly states: number;
  /** Null for the infinite plane. */
  readonly grid: Grid | null;
}

/** Where rules that are not built in come from. */
export interface RuleOptions {
  /** Gives the content of a rule file such as `WireWorld.rule`, or undefined if there is none. */
  findRuleFile?: (fileName: string) => string | Uint8Array | undefined;
}

const checkRuleOptions: (options: RuleOptions) => RuleOptions = optionsParser<RuleOptions>({
  findRuleFile: callback(),
});

/** A rule is known by no name, and `findRuleFile` has no file for it. An app can add where it looked. */
export class MissingRuleError extends LabError {
  constructor(name: string, line: number | undefined) {
    const message = `${quote(name)} is no rule known by name, and no file ${quote(ruleFileName(name), 80)} was found`;
    super('unsupported-rule', message, { line });
  }
}

/** Where a rule was found, and where its rule file may be. */
export interface RuleContext extends RuleOptions {
  /** The line of the pattern's file that states the rule. */
  line?: number;
  /** A rule file that came with the pattern. It beats any that `findRuleFile` has. */
  ownFile?: RuleFile;
}

// A pattern carries its rule as text from call to call, so what the texts mean is remembered.
const recentAutomata: RecentValues<Automaton> = new RecentValues(16);
const recentFiles: RecentValues<RecentValues<Automaton>> = new RecentValues(4);

function readBy(family: RuleFamily, spelling: string): Automaton {
  return recentAutomata.get(spelling, () => family.read(spelling));
}

function findFile(name: string, { ownFile, findRuleFile }: RuleContext): RuleFile | undefined {
  if (ownFile) return ownFile;
  const content = findRuleFile?.(ruleFileName(name)) ?? undefined;
  if (content === undefined) return undefined;
  checkTextOrBytes('what findRuleFile gives', content);
  return { text: normalizeText(content) };
}

/** The rule that a spelling stands for in some family's own notation, if it does. No rule file can change that. */
function readNotation(spelling: string): Automaton | undefined {
  const family = FAMILIES.find((each) => each.recognises(spelling));
  if (!family || family.isNickname?.(spelling) || spelling.length > MAX_RULE_LENGTH) return undefined;
  try {
    return readBy(family, spelling);
  } catch (error) {
    // A rule file may have any name, even one that looks like a rule with a mistake in it.
    if (error instanceof RuleMistake) return undefined;
    throw error;
  }
}

export function isOwnNotation(text: string): boolean {
  return readNotation(spellingOf(text)) !== undefined;
}

/** A family's own notation comes first, then a rule file, and last a name that we know a rule by. */
function readAutomaton(spelling: string, context: RuleContext): Automaton {
  if (/\p{Cc}/u.test(spelling)) throw new RuleMistake('it holds a control character');
  const known = readNotation(spelling);
  if (known) return known;
  const file = findFile(spelling, context);
  if (file) {
    const byName = recentFiles.get(file.text, () => new RecentValues(1));
    return byName.get(spelling, () => readRuleFile(spelling, file));
  }
  const family = FAMILIES.find((each) => each.recognises(spelling));
  if (family) return readBy(family, spelling);
  throw new MissingRuleError(spelling, context.line);
}

/** Runs a parser on a rule's text, and turns its `RuleMistake` into an error for the user. */
function reportingMistakes<Result>(text: string, line: number | undefined, parse: () => Result): Result {
  try {
    if (text.length > MAX_RULE_LENGTH) throw new RuleMistake(`it is longer than ${MAX_RULE_LENGTH} characters`);
    return parse();
  } catch (error) {
    if (!(error instanceof RuleMistake)) throw error;
    throw new LabError('invalid-rule', `${quote(text)} is not a rule: ${error.message}`, { line });
  }
}

/** Whether a rule's text says what its grid is, even if that is the infinite plane. */
export function namesGrid(text: string): boolean {
  return text.includes(':');
}

/** A rule's text without its grid and its blanks. */
export function spellingOf(text: string): string {
  return text.split(':', 1)[0].replace(/\s/g, '');
}

function suffixGrid(text: string): Grid | null {
  const grid = namesGrid(text) ? parseGrid(text.slice(text.indexOf(':') + 1).replace(/\s/g, '')) : null;
  if (typeof grid === 'string') throw new RuleMistake(grid);
  return grid;
}

/** The grid that a rule's text names, whether or not the rule itself is known. */
export function readGrid(text: string, line?: number): Grid | null {
  const grid = reportingMistakes(text, line, () => suffixGrid(text));
  return grid && !isInfinite(grid) ? grid : null;
}

export function readRule(text: string, context: RuleContext = {}): ParsedRule {
  return reportingMistakes(text, context.line, () =>
    onGrid(readAutomaton(spellingOf(text), context), suffixGrid(text)),
  );
}

/** Reads a rule in any of its usual spellings, by a common name, or from a rule file. */
export function parseRule(rule: string, options: RuleOptions = {}): Rule {
  checkString('the rule', rule);
  const { text, states, grid } = readRule(rule, checkRuleOptions(options));
  return { text, states, grid };
}
