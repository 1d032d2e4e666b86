import { parseCount, parseSize, type Size, seedOption, wholeNumberBetween } from '@lab/cli-kit';
import type { Area, Symmetry } from '@lab/life/ui/patterns';
import { type Command, InvalidArgumentError } from 'commander';

export interface RuleFlags {
  rule?: string;
  rules?: string;
}

/** The flags that `lab life` and `lab gif` share. */
export interface PatternFlags extends RuleFlags {
  soup?: Size;
  density?: number;
  seed?: number;
  symmetry?: Symmetry;
  text?: string;
  width?: number;
  invert?: boolean;
  emerge?: boolean;
  grid?: Size;
  wrap?: boolean;
}

function parseSoupSize(text: string): Size {
  const size = parseSize(text);
  if (size.width < 1 || size.height < 1) throw new InvalidArgumentError('A soup has a width and height of 1 or more.');
  return size;
}

function parseDensity(text: string): number {
  const density = text.endsWith('%') ? Number(text.slice(0, -1)) / 100 : Number(text);
  if (!/\d/.test(text) || !(density >= 0 && density <= 1))
    throw new InvalidArgumentError('Choose from 0 to 1, such as 0.35.');
  return density;
}

/** Whole numbers parted by commas, as many as the example has. */
export function parseNumbers(text: string, example: string): bigint[] {
  const parts = text.split(',').map((part) => part.trim());
  if (parts.length !== example.split(',').length) throw new InvalidArgumentError(`Write it like ${example}.`);
  return parts.map((part) => (part.startsWith('-') ? -parseCount(part.slice(1)) : parseCount(part)));
}

/** The top left cell and the size, which may also be written 20x10. */
export function parseArea(text: string): Area {
  const [x, y, width, height] = parseNumbers(text.replace(/x(?!.*,)/, ','), '-5,0,20,10');
  if (width < 1n || height < 1n) throw new InvalidArgumentError('The width and height are 1 or more.');
  return { x, y, width, height };
}

export const PATTERN_HELP =
  'a file (a pattern, a picture or a zip), - for standard input, a built-in name, an apgcode, RLE in single quotes or soup:SEED';

/** Whether the flags give a pattern, so that no argument has to. */
export function givesPattern({ soup, text }: PatternFlags): boolean {
  return soup !== undefined || text !== undefined;
}

/** Adds the flags that give patterns another rule. */
export function takingRule(command: Command): Command {
  return command
    .option('--rule <rule>', 'another rule, such as B36/S23, HighLife or WireWorld')
    .option('--rules <folder>', 'where to look first for rule files, such as Codd.rule');
}

/** Adds the flags that stand in for a pattern or change it. */
export function takingPatternFlags(command: Command): Command {
  command
    .option('--soup <WxH>', 'random cells instead of a pattern', parseSoupSize)
    .option('--density <share>', 'how much of the soup is alive (default: 0.5)', parseDensity)
    .addOption(seedOption())
    .option('--symmetry <name>', 'of the soup, such as C4_1, D4_+4 or D8_4')
    .option('--text <text>', 'a text instead of a pattern')
    .option('--width <cells>', 'scale a picture or a text', wholeNumberBetween(1, 8192))
    .option('--invert', "make a picture's light pixels alive")
    .option('--emerge', 'let gliders fly in and build the text or picture');
  return takingRule(command)
    .option('--grid <WxH>', "a bounded grid; its edges are dead, unless the pattern's own are joined", parseSize)
    .option('--wrap', "join the grid's edges into a torus");
}

/** Adds the PATTERN argument and its flags. */
export function takingPattern(command: Command): Command {
  return takingPatternFlags(command.argument('[pattern]', PATTERN_HELP));
}
