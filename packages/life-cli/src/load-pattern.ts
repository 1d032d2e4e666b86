import { existsSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { blamingFlags, chooseSeed, namingInput, note, readBytes, UsageError } from '@lab/cli-kit';
import { LabError, Random } from '@lab/core';
import { builtInPattern, type Pattern, type PatternOptions, parsePattern, parseRule, randomSoup } from '@lab/life';
import type { PatternFlags } from './pattern-options';
import { RuleFolders } from './rule-files';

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

/** A mistake in the flag is wrong usage, and must not be blamed on the file. A rule's name may yet be defined there. */
function checkRule(rule: string, options: PatternOptions): void {
  try {
    parseRule(rule, options);
  } catch (error) {
    if (!(error instanceof LabError)) throw error;
    if (error.code === 'invalid-rule') throw new UsageError(error.message);
    if (error.code !== 'unsupported-rule') throw error;
  }
}

function isFile(source: string): boolean {
  return source === '-' || /[/\\.]/.test(source) || (existsSync(source) && !statSync(source).isDirectory());
}

async function loadFile(path: string, options: PatternOptions, folders: RuleFolders): Promise<LoadedPattern> {
  const bytes = await readBytes(path);
  const stem = path === '-' ? 'pattern' : basename(path).replace(/(?<=.)(\.[^.]*)?(\.gz)?$/i, '');
  return { pattern: namingInput(path, () => folders.namingPlaces(() => parsePattern(bytes, options))), stem };
}

export async function loadPattern(source: string | undefined, flags: PatternFlags): Promise<LoadedPattern> {
  const { soup, density, seed, rule, grid, wrap } = flags;
  const file = source !== undefined && isFile(source) ? source : undefined;
  const folders = new RuleFolders(flags.rules, file);
  const onNotice = (message: string): void => note(`Note: ${message}.`);
  const options: PatternOptions = { rule, grid, wrap, onNotice, findRuleFile: folders.findRuleFile };
  if (rule !== undefined) checkRule(rule, options);
  if (soup) {
    if (source !== undefined) throw new UsageError('give a pattern or --soup, not both');
    const random = new Random(chooseSeed(seed));
    return {
      pattern: blamingFlags(() => folders.namingPlaces(() => randomSoup({ ...soup, density, ...options }, random))),
      stem: 'soup',
    };
  }
  if (source === undefined) throw new UsageError('name a pattern, such as glider or a file, or give --soup WxH');
  if (density !== undefined || seed !== undefined) throw new UsageError('--density and --seed go with --soup');
  if (file !== undefined) return loadFile(file, options, folders);
  return { pattern: folders.namingPlaces(() => fromName(source, options)), stem: source };
}
