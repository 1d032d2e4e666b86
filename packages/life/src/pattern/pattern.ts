import { checkArgument } from '@lab/core';
import { conform, fields, text, vastNumber } from '@lab/core/options';
import * as v from 'valibot';
import type { Bounds } from '../cells/bounds';
import type { Cells } from '../cells/cells';
import { reviveCells } from '../cells/revive';
import { gridBounds } from '../grids/grid';
import { type StateStyle, stylesOf } from '../rules/legend';
import type { ParsedRule, Transition } from '../rules/parsed-rule';
import { readRule, spellingOf } from '../rules/rule';

/** Cells, the rule that they follow, and what a file says about them. */
export interface Pattern {
  /** The cells in any state but 0. */
  readonly cells: Cells;
  /** With its bounded grid, if any: `B3/S23`, `B36/S23:T64,64`. */
  readonly rule: string;
  /** For a rule that a rule file defines: the rule's name, and the file's text. */
  readonly ruleFile?: { readonly name: string; readonly text: string };
  /** How many generations lie behind it. */
  readonly generation: bigint;
  /** What the pattern is called. */
  readonly name?: string;
  /** Who found it. */
  readonly author?: string;
  /** The lines of text that are saved with it. */
  readonly comments: readonly string[];
}

/** A pattern as the package itself handles it. Each public function turns its `Pattern` into one, once. */
export interface ParsedPattern<Kind extends Transition = Transition> extends Omit<Pattern, 'rule' | 'ruleFile'> {
  readonly rule: ParsedRule<Kind>;
}

/** All of a pattern but its cells. `PatternData` stores the same fields. */
const FIELDS: v.GenericSchema<unknown, unknown> = fields({
  rule: text,
  ruleFile: v.nullish(v.object({ name: text, text }, 'a name and a text')),
  generation: v.optional(vastNumber(-Infinity)),
  name: v.nullish(text),
  author: v.nullish(text),
  comments: v.optional(v.array(text, 'strings in an array')),
});

/** Takes in a caller's pattern, which may have been put together by hand or copied by `structuredClone`. */
export function toParsed(pattern: Pattern): ParsedPattern {
  const expected = 'cells with a rule, as parsePattern or patternFromCells gives';
  checkArgument(pattern?.rule !== undefined, 'the pattern', expected, pattern);
  conform('pattern', FIELDS, pattern);
  const { cells, rule, ruleFile, generation = 0n, name, author, comments = [] } = pattern;
  // The pattern may have been given another rule since it was read with its rule file.
  const ownFile = ruleFile?.name === spellingOf(rule) ? { text: ruleFile.text } : undefined;
  return {
    cells: reviveCells(cells),
    rule: readRule(rule, { ownFile }),
    generation: BigInt(generation),
    name: name ?? undefined,
    author: author ?? undefined,
    comments,
  };
}

export function toPublic(pattern: ParsedPattern): Pattern {
  const { name, file } = pattern.rule;
  return { ...pattern, rule: pattern.rule.text, ...(file === undefined ? {} : { ruleFile: { name, text: file } }) };
}

/** The whole of a bounded grid, or else the live cells; one dead cell for an empty plane. */
export function frameOf({ cells, rule }: ParsedPattern): Bounds {
  if (rule.grid) return gridBounds(rule.grid, cells.bounds);
  return cells.bounds ?? { x: 0n, y: 0n, width: 1n, height: 1n };
}

/** A colour, and perhaps a name, for each state of a rule such as WireWorld. Undefined where cells just live and die. */
export function stateStyles(pattern: Pattern): StateStyle[] | undefined {
  return stylesOf(toParsed(pattern).rule);
}
