import { existsSync } from 'node:fs';
import { chooseSeed, runWork, UsageError } from '@lab/cli-kit';
import { namingInput, readBytes, withInputName } from '@lab/cli-kit/input';
import { LabError, Random } from '@lab/core';
import { type OpenOptions, openPattern, SeveralPatternsError } from '@lab/life/ui/opening';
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
import type { TextOptions } from '@lab/life/ui/text';
import { isFolder, patternFilesIn } from './folders';
import { noteAside } from './notices';
import { locate, type PatternFile, stemOf } from './pattern-file';
import type { PatternFlags, RuleFlags } from './pattern-options';
import { RuleFolders } from './rule-files';

export interface LoadedPattern {
  pattern: Pattern;
  /** What to call files made from it. */
  stem: string;
}

const GRID_SUFFIX = /:.*/;
const LONGEST_STEM = 40;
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

async function loadFile(file: PatternFile, bytes: Uint8Array, options: OpenOptions): Promise<LoadedPattern> {
  try {
    return { pattern: await openPattern(bytes, { ...options, entry: file.entry }), stem: stemOf(file) };
  } catch (error) {
    if (error instanceof SeveralPatternsError) error.message += `; write ${file.path}/NAME`;
    throw error;
  }
}

async function loadText(text: string, options: TextOptions): Promise<LoadedPattern> {
  const { patternFromText } = await import('@lab/life/ui/text');
  const words = text.normalize().match(/[\p{L}\p{N}]+/gu) ?? ['text'];
  return { pattern: patternFromText(text, options), stem: words.join('-').slice(0, LONGEST_STEM) };
}

/** Refuses flags that the source has no use for. What a file holds is not known yet. */
function checkSourceFlags(source: string | undefined, isFile: boolean, flags: PatternFlags): void {
  const { soup, text, density, seed, symmetry, width, invert, emerge, grid, wrap } = flags;
  const given = [source !== undefined && 'a pattern', soup && '--soup', text !== undefined && '--text'].filter(Boolean);
  if (given.length > 1) throw new UsageError(`give ${given[0]} or ${given[1]}, not both`);
  if (given.length === 0)
    throw new UsageError('name a pattern, such as glider or a file, or give --soup WxH or --text');
  if (!soup && (density !== undefined || seed !== undefined))
    throw new UsageError('--density and --seed go with --soup');
  if (symmetry && !soup && (isFile || !source?.startsWith(SOUP_PREFIX))) {
    throw new UsageError('--symmetry goes with --soup or soup:SEED');
  }
  if (width && !isFile && text === undefined) throw new UsageError('--width goes with a picture or --text');
  if (invert && !isFile) throw new UsageError('--invert goes with a picture');
  if (emerge && (grid || wrap))
    throw new UsageError('--emerge needs the infinite plane, so leave out --grid and --wrap');
}

async function loadSource(source: string, flags: PatternFlags, options: PatternOptions): Promise<LoadedPattern> {
  const { soup, density, seed, symmetry, text, width } = flags;
  if (text !== undefined) return loadText(text, { ...options, width });
  if (soup) {
    return {
      pattern: randomSoup({ ...soup, density, symmetry, ...options }, new Random(chooseSeed(seed))),
      stem: 'soup',
    };
  }
  if (source.startsWith(SOUP_PREFIX)) {
    const { seededSoup } = await import('@lab/life/search');
    const pattern = seededSoup(source.slice(SOUP_PREFIX.length), { ...options, symmetry });
    return { pattern, stem: source.replace(/[^\w-]+/g, '-') };
  }
  if (TYPED_RLE.test(source)) return { pattern: parsePattern(source, options), stem: 'pattern' };
  return { pattern: fromName(source, options), stem: source };
}

export async function loadPattern(source: string | undefined, flags: PatternFlags): Promise<LoadedPattern> {
  const { rule, grid, wrap, width, invert, emerge } = flags;
  const file = source !== undefined && isFile(source) ? locate(source) : undefined;
  const folders = new RuleFolders(flags.rules, file?.path);
  const options: PatternOptions = { rule, grid, wrap, onNotice: noteAside, findRuleFile: folders.findRuleFile };
  if (rule !== undefined) checkRule(rule, options);
  checkSourceFlags(source, file !== undefined, flags);
  const emerging = emerge ? await import('@lab/life/ui/emerging') : undefined;
  const bytes = file && (await readBytes(file.path));
  const loading =
    file && bytes
      ? loadFile(file, bytes, { ...options, width, invert, mostCells: emerging?.EMERGING_CELLS })
      : loadSource(source ?? '', flags, options);
  const { pattern, stem } = await loading.catch((error: unknown) => {
    folders.addPlacesTo(error);
    const input = file ? source : source && TYPED_RLE.test(source) && 'the typed RLE';
    throw input ? withInputName(input, error) : error;
  });
  return { pattern: emerging ? await runWork('Aiming the gliders', emerging.emerging(pattern)) : pattern, stem };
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
