import { LabError, quote } from '@lab/core';
import { admits, formatConditions, parseConditions } from './conditions';
import { formatGrid, type Grid, parseGrid } from './grid';
import { ruleNamed } from './names';
import { CELL, NEIGHBOURHOODS, NEIGHBOURS_BY_SUFFIX } from './neighbourhood';

export const LIFE = 'B3/S23';
const MAX_STATES = 256;
const MAX_RULE_LENGTH = 400;

export interface Rule {
  /** The canonical spelling, with the grid. */
  readonly text: string;
  /** 2, or more for a Generations rule. */
  readonly states: number;
  /** Null for the infinite plane. */
  readonly grid: Grid | null;
}

export interface RuleTable extends Rule {
  /** The cells that count as neighbours. */
  readonly neighbours: number;
  /** Whether a cell is born or survives, for each 3×3 neighbourhood of live cells. */
  readonly table: Uint8Array;
}

interface Parts {
  birth: string;
  survival: string;
  states: number;
}

/** Parts the many spellings: `B3/S23`, `s23b3`, `23/3`, `B3/23`, `345/2/4`, `B2/S345/C4`, `g4b2s345`. */
function splitRule(text: string): Parts | undefined {
  const counted = /^(.*[/_].*|.*b.*s.*|.*s.*b.*)[/_][cg]?(\d+)$/.exec(text) ?? /^(.+?)[/_]?g(\d+)$/.exec(text);
  const prefixed = /^g(\d+)[/_]?(.+)$/.exec(text);
  const body = prefixed?.[2] ?? counted?.[1] ?? text;
  const states = Number(prefixed?.[1] ?? counted?.[2] ?? 2);

  const halves = /[/_]/.test(body) ? body.split(/[/_]/) : body.split(/(?=[bs])/);
  const [first, second = ''] = halves;
  if (halves.length > 2 || !/[bs/_]/.test(body) || (/^[bs]/.test(first) && first[0] === second[0])) return undefined;
  const [birth, survival] = first[0] === 'b' || second[0] === 's' ? [first, second] : [second, first];
  return { birth: birth.replace(/^b/, ''), survival: survival.replace(/^s/, ''), states };
}

function withGrid(text: string, grid: Grid | null): string {
  return grid ? `${text}:${formatGrid(grid)}` : text;
}

/** The rule's table, or why there is none. */
function tabulate(spelling: string, grid: Grid | null): RuleTable | string {
  const [, body, suffix, statesAfterSuffix = ''] = /^(.*?)([vh]?)(\/[cg]?\d+)?$/.exec(spelling) as RegExpExecArray;
  const parts = splitRule(body + statesAfterSuffix);
  if (!parts) return 'write it like B3/S23';
  const neighbours = NEIGHBOURS_BY_SUFFIX[suffix.toUpperCase()];
  const birth = parseConditions(parts.birth, neighbours);
  const survival = parseConditions(parts.survival, neighbours);
  const { states } = parts;
  if (typeof birth === 'string') return birth;
  if (typeof survival === 'string') return survival;
  if (states < 2 || states > MAX_STATES) return `a Generations rule has 2 to ${MAX_STATES} states`;
  if (states > 2 && birth.has(0)) return 'a Generations rule cannot have birth with 0 neighbours';

  const table = new Uint8Array(NEIGHBOURHOODS).map((_, cells) =>
    Number(admits(cells & CELL.CENTRE ? survival : birth, cells & neighbours)),
  );
  const [b, s] = [formatConditions(birth), formatConditions(survival)];
  const text = (states > 2 ? `${s}/${b}/${states}` : `B${b}/S${s}`) + suffix.toUpperCase();
  return { text: withGrid(text, grid), states, grid, neighbours, table };
}

function refuseOtherFamilies(name: string, line: number | undefined): void {
  const refuse = (reason: string): never => {
    throw new LabError('unsupported-rule', `${quote(name)} ${reason}`, { line });
  };
  if (/^r\d+,|^\d+(,\d+){4}$/i.test(name)) refuse('is a Larger than Life rule, which is not supported');
  if (/^MAP[\w+/]{6,}=*$/.test(name)) refuse('is a MAP rule, which is not supported');
  if (/^W\d+$/i.test(name)) refuse('is a one-dimensional Wolfram rule, which is not supported');
  if (/^(?![bsg][\d/_]|(bs|sb)(\d|$))[a-z][\w+-]{2,}$/i.test(name)) {
    refuse('is no rule known by name, and rule tables are not supported');
  }
}

/** `line` is where a file states the rule, for the message if it is wrong. */
export function ruleTable(text: string, line?: number): RuleTable {
  const invalid = (reason: string): LabError =>
    new LabError('invalid-rule', `${quote(text)} is not a rule: ${reason}`, { line });
  if (text.length > MAX_RULE_LENGTH) throw invalid('it is too long');
  const [name, ...suffixes] = text.replace(/\s/g, '').split(':');
  const spelling = ruleNamed(name);
  if (!spelling) refuseOtherFamilies(name, line);
  const grid = suffixes.length === 0 ? null : parseGrid(suffixes.join(':'));
  const rule = typeof grid === 'string' ? grid : tabulate((spelling ?? name).toLowerCase(), grid);
  if (typeof rule === 'string') throw invalid(rule);
  return rule;
}

/** Reads a rule in any of its usual spellings, or by a common name. */
export function parseRule(rule: string): Rule {
  const { text, states, grid } = ruleTable(rule);
  return { text, states, grid };
}

export function onGrid(rule: string, grid: Grid | null): string {
  return withGrid(rule.split(':')[0], grid);
}
