import { existsSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { chooseSeed, namingInput, note, readBytes, UsageError } from '@lab/cli-kit';
import { LabError, Random } from '@lab/core';
import { builtInPattern, type Pattern, type PatternOptions, parsePattern, parseRule, randomSoup } from '@lab/life';
import type { PatternFlags } from './pattern-options';

export interface LoadedPattern {
  pattern: Pattern;
  /** What to call files made from it. */
  stem: string;
}

function fromName(name: string, options: PatternOptions): Pattern {
  if (/^(x[spq]\d+|yl\d+|zz|ov)_/.test(name)) return parsePattern(name, options);
  try {
    return builtInPattern(name, options);
  } catch (error) {
    if (!(error instanceof LabError && error.code === 'unknown-pattern')) throw error;
    throw new LabError(error.code, `${name} is neither a file nor a built-in pattern; "lab life list" names those`);
  }
}

export async function loadPattern(source: string | undefined, flags: PatternFlags): Promise<LoadedPattern> {
  const { soup, density, seed, rule, grid, wrap } = flags;
  const options: PatternOptions = { rule, grid, wrap, onNotice: (message: string): void => note(`Note: ${message}.`) };
  // Checked first, so that a mistake in the flag is not blamed on the file.
  if (rule !== undefined && !/^LifeHistory/i.test(rule)) parseRule(rule);
  if (soup) {
    if (source !== undefined) throw new UsageError('give a pattern or --soup, not both');
    return { pattern: randomSoup({ ...soup, density, ...options }, new Random(chooseSeed(seed))), stem: 'soup' };
  }
  if (source === undefined) throw new UsageError('name a pattern, such as glider or a file, or give --soup WxH');
  if (density !== undefined || seed !== undefined) throw new UsageError('--density and --seed go with --soup');

  const isFile = source === '-' || /[/\\.]/.test(source) || (existsSync(source) && !statSync(source).isDirectory());
  if (!isFile) return { pattern: fromName(source, options), stem: source };
  const bytes = await readBytes(source);
  const stem = source === '-' ? 'pattern' : basename(source).replace(/(?<=.)(\.[^.]*)?(\.gz)?$/i, '');
  return { pattern: namingInput(source, () => parsePattern(bytes, options)), stem };
}
