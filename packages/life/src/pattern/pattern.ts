import { checkArgument, checkInteger, checkString } from '@lab/core';
import type { Bounds } from '../cells/bounds';
import type { Cells } from '../cells/cells';
import { reviveCells } from '../cells/revive';
import { gridBounds } from '../grids/grid';
import { type StateStyle, stylesOf } from '../rules/legend';
import type { ParsedRule, Transition } from '../rules/parsed-rule';
import { readRule, spellingOf } from '../rules/rule';

/** Cells, the rule that they follow, and what a file says about them. */
export interface Pattern {
  readonly cells: Cells;
  /** With its bounded grid, if any: `B3/S23`, `B36/S23:T64,64`. */
  readonly rule: string;
  /** For a rule that a rule file defines: the rule's name, and the file's text. */
  readonly ruleFile?: { readonly name: string; readonly text: string };
  readonly generation: bigint;
  readonly name?: string;
  readonly author?: string;
  readonly comments: readonly string[];
}

/** A pattern as the package itself handles it. Each public function turns its `Pattern` into one, once. */
export interface ParsedPattern<Kind extends Transition = Transition> extends Omit<Pattern, 'rule' | 'ruleFile'> {
  readonly rule: ParsedRule<Kind>;
}

/** The pattern's rule file, unless the pattern has since been given another rule. */
function fileFor({ rule, ruleFile }: Pattern): { text: string } | undefined {
  if (ruleFile?.name !== spellingOf(rule)) return undefined;
  checkString("the text of the pattern's rule file", ruleFile.text);
  return { text: ruleFile.text };
}

/** Takes in a caller's pattern, which may have been put together by hand or copied by `structuredClone`. */
export function toParsed(pattern: Pattern): ParsedPattern {
  const isPattern = typeof pattern?.rule === 'string';
  checkArgument(isPattern, 'the pattern', 'cells with a rule, as parsePattern or builtInPattern gives', pattern);
  const { cells, rule, generation = 0n, name, author, comments = [] } = pattern;
  checkInteger("the pattern's generation", generation);
  const isText = (remark: unknown): boolean => typeof remark === 'string';
  checkArgument(
    Array.isArray(comments) && comments.every(isText),
    "the pattern's comments",
    'strings in an array',
    comments,
  );
  checkString("the pattern's name", name ?? '');
  checkString("the pattern's author", author ?? '');
  return {
    cells: reviveCells(cells),
    rule: readRule(rule, { ownFile: fileFor(pattern) }),
    generation: BigInt(generation),
    name: name ?? undefined,
    author: author ?? undefined,
    comments,
  };
}

export function toPublic(pattern: ParsedPattern): Pattern {
  const { text, name, file } = pattern.rule;
  return { ...pattern, rule: text, ...(file === undefined ? {} : { ruleFile: { name, text: file } }) };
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
