// Golly's rule files: sections that each start with a line such as `@TABLE`.
import { LabError } from '@lab/core';
import { lookupRule } from '../lookup-rule';
import type { Automaton } from '../parsed-rule';
import { readLegend } from './legend';
import { mistakeAt, type RuleLine, type Section } from './section';
import { readTable } from './table';
import { readTree } from './tree';

const MAX_MEGABYTES = 32;
const KNOWN_SECTIONS: string[] = ['@TABLE', '@TREE', '@COLORS', '@NAMES'];

export interface RuleFile {
  text: string;
  /** For a rule at the end of a pattern's file, the line at which it starts. */
  firstLine?: number;
}

export function ruleFileName(ruleName: string): string {
  return `${ruleName.replace(/[/\\]/g, '_')}.rule`;
}

/** The sections that mean something here. The others, such as @ICONS, are passed over. */
function sectionsOf({ text, firstLine = 1 }: RuleFile): Section[] {
  const sections: Section[] = [];
  let current: Section | undefined;
  let number = firstLine;
  let counted = 0;
  for (const { 0: written, index } of text.matchAll(/\S[^\n]*/g)) {
    for (; counted < index; counted++) if (text[counted] === '\n') number++;
    // A name may hold a "#". Anywhere else, it starts a comment.
    const keepsHash = current?.heading.text === '@NAMES' && /^\d/.test(written);
    const line = { text: (keepsHash ? written : written.split('#', 1)[0]).trim(), number };
    if (line.text.startsWith('@')) {
      current = KNOWN_SECTIONS.includes(line.text) ? { heading: line, lines: [] } : undefined;
      if (current) sections.push(current);
    } else if (line.text) {
      current?.lines.push(line);
    }
  }
  return sections;
}

function readSections(name: string, file: RuleFile): Automaton {
  if (file.text.length > MAX_MEGABYTES * 2 ** 20) {
    throw new LabError('too-large', `the rule is larger than the limit of ${MAX_MEGABYTES} MB`);
  }
  const sections = sectionsOf(file);
  const main = sections.find(({ heading }) => heading.text === '@TABLE' || heading.text === '@TREE');
  if (!main) throw new LabError('invalid-rule-file', 'the rule has no @TABLE or @TREE', { line: file.firstLine });
  const { states, neighbours, next, isIsotropic } = main.heading.text === '@TABLE' ? readTable(main) : readTree(main);
  if (next(new Uint8Array(9)) !== 0) {
    throw mistakeAt(
      main.heading,
      'a cell in state 0 with nothing around it has to stay 0, or all empty space would change',
    );
  }
  const linesOf = (title: string): RuleLine[] => sections.find(({ heading }) => heading.text === title)?.lines ?? [];
  const legend = readLegend(linesOf('@COLORS'), linesOf('@NAMES'), states);
  return lookupRule({ name, states, neighbours, next, legend, file: file.text }, isIsotropic);
}

export function readRuleFile(name: string, file: RuleFile): Automaton {
  try {
    return readSections(name, file);
  } catch (error) {
    if (!(error instanceof LabError) || file.firstLine !== undefined) throw error;
    // The line is not one of the pattern's file, so the message says whose it is.
    const separator = error.line === undefined ? ':' : ',';
    throw new LabError(error.code, `${ruleFileName(name)}${separator} ${error.message}`, { cause: error });
  }
}
