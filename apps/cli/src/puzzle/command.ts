import { examples, parseSize, type Size, seedOption, wholeNumberBetween } from '@lab/cli-kit';
import { Command, InvalidArgumentError, Option } from 'commander';
import type { NewFlags } from './new';
import type { PlayFlags } from './play';
import type { PrintFlags } from './print';
import type { SolveFlags } from './solve';

const LEVELS: string[] = ['easy', 'medium', 'hard'];
const SHAPES: string[] = ['rectangle', 'circle', 'diamond', 'triangle', 'heart', 'star', 'cross', 'ring'];
const THEMES: string[] = ['animals', 'food', 'music', 'ocean', 'school', 'space', 'sport', 'weather'];
const MAX_BOOKLET = 1000;
const MAX_SIDE = 200;

function choice(flags: string, description: string, choices: string[]): Option {
  const option = new Option(flags, description).choices(choices);
  const check = option.parseArg as (text: string, previous: unknown) => string;
  return option.argParser((text: string, previous: unknown) => check(text.toLowerCase(), previous));
}

function parseGridSize(text: string): Size {
  const size = parseSize(text);
  if ([size.width, size.height].every((side) => side >= 1 && side <= MAX_SIDE)) return size;
  throw new InvalidArgumentError(`Choose from 1x1 to the limit of ${MAX_SIDE}x${MAX_SIDE}.`);
}

function numberOption(): Option {
  return new Option('--number <number>', 'which puzzle of a booklet').argParser(wholeNumberBetween(1, MAX_BOOKLET));
}

function savingPuzzles(command: Command): Command {
  return command
    .option('-o, --output <file>', 'save as .pdf, .svg, .json or .txt; without it, print text')
    .addOption(choice('--format <format>', 'the format, where no extension names one', ['text', 'json', 'svg', 'pdf']))
    .addOption(new Option('--json', 'short for --format json').conflicts('format'))
    .option('--title <text>', 'the heading of the sheet')
    .addOption(choice('--paper <size>', 'the size of the sheet; a4 unless given', ['a4', 'letter']))
    .option('--key <file>', 'put the answer key in a .pdf or .svg of its own')
    .option('--no-key', 'leave the answer key out of the PDF')
    .option('--font <file>', 'a .ttf or .otf for the PDF, for scripts other than Latin, Greek and Cyrillic')
    .option('--force', 'replace an input file, or the numbered files of an SVG booklet');
}

function newCommand(): Command {
  const command = new Command('new')
    .description('Make a word search from a list of words')
    .argument('<words>', 'a file of words, one a line or separated by commas; - reads standard input')
    .option('--size <WxH>', 'width and height, up to 200x200; without it, sized to the list', parseGridSize)
    .option('--directions <list>', 'classic (the default), all, or names such as forward,down,down-forward')
    .addOption(choice('--level <level>', 'sets the directions, and how much the filler misleads', LEVELS))
    .addOption(choice('--shape <shape>', 'the outline of the grid', SHAPES).conflicts('mask'))
    .option('--mask <file>', 'an outline of your own, drawn with # for a cell and . for a gap')
    .option('--message <text>', 'hide a message in the spare cells')
    .option('--filler <letters>', 'the only letters for the spare cells')
    .option(
      '--forbid <words>',
      'more words that the grid must not spell: a list with commas, or a file',
      (list: string, earlier: string[] = []) => [...earlier, list],
    )
    .addOption(choice('--case <case>', 'the case of the grid; upper unless given', ['upper', 'lower']))
    .option('--count <number>', 'make a booklet of different puzzles', wholeNumberBetween(1, MAX_BOOKLET))
    .addOption(seedOption());
  return savingPuzzles(command)
    .addHelpText(
      'after',
      examples(
        'lab puzzle new words.txt --title "Rivers of Europe" -o rivers.pdf',
        'lab puzzle new words.txt --size 15x15 --level hard --count 30 -o class.pdf',
        'lab puzzle new words.txt --shape heart --message "well done" -o sheet.svg --key key.svg',
        'echo cat,dog,owl | lab puzzle new -',
      ),
    )
    .action(async (source: string, flags: NewFlags) => (await import('./new')).makePuzzles(source, flags));
}

function printCommand(): Command {
  const command = new Command('print')
    .description('Turn a saved puzzle into a sheet, or into another format')
    .argument('<file>', 'a puzzle or booklet in text or JSON; - reads standard input')
    .addOption(numberOption());
  return savingPuzzles(command)
    .addHelpText('after', examples('lab puzzle print rivers.json --paper letter -o rivers.pdf'))
    .action(async (source: string, flags: PrintFlags) => (await import('./print')).printPuzzles(source, flags));
}

function solveCommand(): Command {
  return new Command('solve')
    .description('Find every occurrence of the words, in eight directions')
    .argument('<file>', 'a puzzle or, with --words, a bare grid; - reads standard input')
    .option('--words <file>', 'the words to look for, even a whole dictionary')
    .option('--min-length <letters>', 'ignore shorter words', wholeNumberBetween(1, 5000))
    .addOption(numberOption())
    .option('--json', 'report as JSON')
    .addHelpText(
      'after',
      examples('lab puzzle solve rivers.txt', 'lab puzzle solve grid.txt --words dictionary.txt --min-length 5'),
    )
    .action(async (source: string, flags: SolveFlags) => (await import('./solve')).solvePuzzle(source, flags));
}

function playCommand(): Command {
  return new Command('play')
    .description("Play Where's That Word?, with a friend or against the computer")
    .argument('[file]', 'a puzzle whose words run along rows and columns; without it, a fresh one')
    .addOption(choice('--computer <level>', 'let the computer be player two', LEVELS))
    .option('--computer-first', 'let it be player one instead')
    .addOption(choice('--theme <name>', 'of a fresh puzzle', THEMES))
    .addOption(numberOption())
    .addOption(seedOption())
    .addHelpText('after', examples('lab puzzle play', 'lab puzzle play rivers.txt --computer hard'))
    .action(async (source: string | undefined, flags: PlayFlags) => (await import('./play')).play(source, flags));
}

export function puzzleCommand(): Command {
  return new Command('puzzle')
    .description('Word searches: make, print, solve and play')
    .addCommand(newCommand())
    .addCommand(printCommand())
    .addCommand(solveCommand())
    .addCommand(playCommand())
    .addHelpText('after', examples('lab puzzle new words.txt -o sheet.pdf', 'lab puzzle play --computer medium'));
}
