// Between a pattern and the `Source` that keeps it. Only workers run this.
import { LabError, Random } from '@lab/core';
import { seededSoup } from '@lab/life/search';
import { builtInPattern, formatPattern, type Pattern, parsePattern, randomSoup } from '@lab/life/ui/patterns';
import type { Source } from './state';

/** Above this population Macrocell is the shorter text, and the quicker to write. */
const MOST_CELLS_AS_RLE = 100_000n;
/** Keeping a longer text would hold up the page at every change. */
const LONGEST_TEXT = 8_000_000;

export function patternOf(source: Source): Pattern {
  switch (source.kind) {
    case 'built-in':
      return builtInPattern(source.name);
    case 'soup': {
      const { width, height, density, rule, wrap, symmetry } = source;
      return randomSoup({ width, height, density, rule, wrap, symmetry }, new Random(source.seed));
    }
    case 'searched soup':
      return seededSoup(source.seed, { rule: source.rule, symmetry: source.symmetry });
    case 'apgcode':
      return parsePattern(source.apgcode, { rule: source.rule });
    case 'text':
      return parsePattern(source.text, { findRuleFile: () => source.ruleFile });
    case 'too large':
      throw new LabError('too-large', 'this pattern was too large for the browser to keep, so open its file again');
  }
}

/** RLE holds a position only up to the limit on single cells. */
function suitsRle({ cells: { population, bounds } }: Pattern): boolean {
  const isNear = !bounds || Object.values(bounds).every((value) => Math.abs(Number(value)) < 1e14);
  return isNear && population <= MOST_CELLS_AS_RLE;
}

/** `fallbackName` is what to call a pattern that has no name of its own. */
export function sourceOf(pattern: Pattern, fallbackName?: string): Source {
  const { name = fallbackName, ruleFile } = pattern;
  const isRle = suitsRle(pattern);
  const text = formatPattern(pattern, { format: isRle ? 'rle' : 'macrocell' });
  if (text.length > LONGEST_TEXT) return { kind: 'too large', name };
  return { kind: 'text', name, text, ruleFile: isRle ? undefined : ruleFile?.text };
}
