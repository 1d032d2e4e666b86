import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { chooseSeed, UsageError } from '@lab/cli-kit';
import { namingInput, readBytes } from '@lab/cli-kit/input';
import { LabError, Random } from '@lab/core';
import {
  builtInPattern,
  listBuiltInPatterns,
  type Pattern,
  type PatternOptions,
  parsePattern,
  parseRule,
  randomSoup,
} from '@lab/life/ui/patterns';
import { MissingRuleError } from '@lab/life/ui/rules';
import { isFolder, patternFilesIn } from './folders';
import { noteAside } from './notices';
import type { PatternFlags, RuleFlags } from './pattern-options';
import { RuleFolders } from './rule-files';

export interface LoadedPattern {
  pattern: Pattern;
  /** What to call files made from it. */
  stem: string;
}

const GRID_SUFFIX = /:.*/;
const SOUP_PREFIX = 'soup:';
/** RLE ends with a !, or else has several lines or rows. */
const TYPED_RLE = /!\s*$|\n|^[\d\sbo]*\$[\d\sbo$]*$/;

function fromName(name: string, options: PatternOptions): Pattern {
  if (/^(x[spq]\d+|yl\d+|zz|ov)_/.test(name)) return parsePattern(name, options);
  try {
    return builtInPattern(name, options);
  } catch (error) {
    if (!(error instanceof LabError && error.code === 'unknown-pattern')) throw error;
    throw new LabError(error.code, `${name} is neither a file nor a built-in pattern; "lab life list" names those`);
  }
}

/** A mistake in the flag is refused before any file is read. A rule's name may yet be defined in the pattern's file. */
function checkRule(rule: string, options: PatternOptions): void {
  try {
    parseRule(rule, options);
  } catch (error) {
    if (error instanceof MissingRuleError) return;
    throw error instanceof LabError && error.code === 'invalid-rule' ? new UsageError(error.message) : error;
  }
}

/** A file that exists wins over anything else that its name could mean. */
function isFile(source: string): boolean {
  if (source === '-' || (existsSync(source) && !isFolder(source))) return true;
  return /[/\\.]/.test(source) && !TYPED_RLE.test(source) && !source.startsWith(SOUP_PREFIX);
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
  const options: PatternOptions = { rule, grid, wrap, onNotice: noteAside, findRuleFile: folders.findRuleFile };
  if (rule !== undefined) checkRule(rule, options);
  if (soup) {
    if (source !== undefined) throw new UsageError('give a pattern or --soup, not both');
    const random = new Random(chooseSeed(seed));
    return { pattern: folders.namingPlaces(() => randomSoup({ ...soup, density, ...options }, random)), stem: 'soup' };
  }
  if (source === undefined) throw new UsageError('name a pattern, such as glider or a file, or give --soup WxH');
  if (density !== undefined || seed !== undefined) throw new UsageError('--density and --seed go with --soup');
  if (file !== undefined) return loadFile(file, options, folders);
  if (source.startsWith(SOUP_PREFIX)) {
    const { seededSoup } = await import('@lab/life/search');
    const pattern = folders.namingPlaces(() => seededSoup(source.slice(SOUP_PREFIX.length), options));
    return { pattern, stem: source.replace(/[^\w-]+/g, '-') };
  }
  if (TYPED_RLE.test(source)) {
    const parse = (): Pattern => folders.namingPlaces(() => parsePattern(source, options));
    return { pattern: namingInput('the typed RLE', parse), stem: 'pattern' };
  }
  return { pattern: folders.namingPlaces(() => fromName(source, options)), stem: source };
}

/** A second pattern for a command. It lies on no grid but its own, and typed RLE with no header takes the first's rule. */
export async function loadCompanion(source: string, first: Pattern, { rule, rules }: RuleFlags): Promise<Pattern> {
  const isBareRle = !isFile(source) && TYPED_RLE.test(source) && !source.includes('=');
  if (!isBareRle) return (await loadPattern(source, { rule: rule?.replace(GRID_SUFFIX, ''), rules })).pattern;
  const options = {
    rule: first.rule.replace(GRID_SUFFIX, ''),
    findRuleFile: (): string | undefined => first.ruleFile?.text,
  };
  return namingInput('the typed RLE', () => parsePattern(source, options));
}

export function checkOneStandardInput(sources: (string | undefined)[]): void {
  if (sources.filter((source) => source === '-').length > 1) {
    throw new UsageError('only one pattern can come from standard input');
  }
}

/** The files under a folder, or else the source itself. A built-in name stays one, even beside a folder of that name. */
export function sourcesIn(source: string): string[] {
  if (!isFolder(source)) return [source];
  const isBuiltIn = listBuiltInPatterns().some(({ name }) => name === source.toLowerCase());
  return isBuiltIn ? [source] : patternFilesIn(source);
}
