import { choice, examples, parseSize, type Size, seedOption, wholeNumberBetween } from '@lab/cli-kit';
import { Command, InvalidArgumentError, Option } from 'commander';
import type { NewFlags } from './new';
import type { PlayFlags } from './play';
import type { PrintFlags } from './print';
import type { SolveFlags } from './solve';

const LEVELS: string[] = ['easy', 'medium', 'hard'];
const SHAPES: string[] = ['rectangle', 'circle', 'diamond', 'triangle', 'heart', 'star', 'cross', 'ring'];
const THEMES: string[] = ['animals', 'food', 'music', 'ocean', 'school', 'space', 'sport', 'weather'];
const FORMATS: string[] = ['text', 'json', 'svg', 'pdf', 'png', 'csv'];
const MAX_BOOKLET = 1000;
const MAX_SIDE = 200;

function parseGridSize(text: string): Size {
  const size = parseSize(text);
  if ([size.width, size.height].every((side) => side >= 1 && side <= MAX_SIDE)) return size;
  throw new InvalidArgumentError(`Choose from 1x1 to the limit of ${MAX_SIDE}x${MAX_SIDE}.`);
}

function numberOption(): Option {
  return new Option('--number <number>', 'which puzzle of a booklet').argParser(wholeNumberBetween(1, MAX_BOOKLET));
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function savingPuzzles(command: Command, languageHelp: string): Command {
  return command
    .option('-o, --output <file>', 'save as .pdf, .svg, .png, .csv, .json or .txt; without it, print text')
    .addOption(choice('--format <format>', 'the format, where no extension names one', FORMATS))
    .addOption(new Option('--json', 'short for --format json').conflicts('format'))
    .option('--title <text>', 'the heading of the sheet, or the title of a book')
    .option('--language <code>', languageHelp)
    .option('--label <name=text>', 'your own wording for a label, such as name=Enw; may be repeated', collect)
    .addOption(new Option('--clues', 'print the clues in place of the words').conflicts('hideWords'))
    .option('--hide-words', 'print only how many words there are')
    .option('--sort', 'list the words in alphabetical order')
    .option('--large-print', 'set everything in 18 points or more')
    .option('--paper <size>', 'a4 (the default), a5, letter, or a size such as 6x9in or 170x240mm')
    .option('--book', 'lay the PDF out as a book, as several lists are')
    .option('--subtitle <text>', "under a book's title")
    .option('--author <name>', "for a book's title page and its copyright page")
    .option('--copyright <line>', 'your own line for the copyright page, such as an ISBN; may be repeated', collect)
    .option('--instructions', 'give a book a page on how to play')
    .option('--cover <file>', "save a book's back, spine and front as one .pdf for the printer")
    .addOption(
      choice('--solutions <number>', "how many of a book's solutions share a page; without it, up to 4", [
        '1',
        '2',
        '4',
        '6',
      ]),
    )
    .option('--key <file>', 'put the answer key in a .pdf, .svg, .png or .csv of its own')
    .option('--no-key', 'leave the answer key out of the PDF')
    .option('--font <file>', 'a .ttf, .otf or .ttc for a PDF or PNG, for scripts such as Hindi and Chinese')
    .option('--force', 'replace an input file, or the numbered files of a booklet');
}

function newCommand(): Command {
  const command = new Command('new')
    .description('Make a word search from a list of words, or a book from several lists')
    .argument(
      '[lists...]',
      'a file of words, perhaps with clues; several, a folder, or a column of themes make a book; - reads standard input',
    )
    .option('--words <list>', 'the words themselves, separated by commas, in place of a file')
    .addOption(
      choice('--read-as <reading>', 'take every entry as a word, or a second column as clues', ['words', 'clues']),
    )
    .option('--columns <roles>', 'what each column holds, from the left: word, clue, theme or other')
    .option('--secret <words>', 'more words to hide, which only the key lists: a list with commas, or a file', collect)
    .option('--size <WxH>', 'width and height, up to 200x200; without it, sized to the list', parseGridSize)
    .option('--directions <list>', 'classic (the default), all, or names such as forward,down,down-forward')
    .addOption(choice('--level <level>', 'sets the directions, and how much the filler misleads', LEVELS))
    .addOption(choice('--shape <shape>', 'the outline of the grid', SHAPES).conflicts('mask'))
    .option('--mask <file>', 'an outline of your own: a black-and-white PNG, or text with # for a cell and . for a gap')
    .option('--message <text>', 'hide a message in the spare cells')
    .option('--filler <letters>', 'the only letters for the spare cells')
    .option('--forbid <words>', 'more words that the grid must not spell: a list with commas, or a file', collect)
    .addOption(choice('--case <case>', 'the case of the grid; upper unless given', ['upper', 'lower']))
    .option('--count <number>', 'make a booklet of different puzzles', wholeNumberBetween(1, MAX_BOOKLET))
    .addOption(seedOption());
  return savingPuzzles(command, 'such as fr or he: sets the labels, letters, filler and rude words')
    .addHelpText(
      'after',
      examples(
        'lab puzzle new words.txt --title "Rivers of Europe" -o rivers.pdf',
        'lab puzzle new words.txt --size 15x15 --level hard --count 30 -o class.pdf',
        'lab puzzle new words.txt --shape heart --message "well done" -o sheet.svg --key key.svg',
        'lab puzzle new --words "loutre, héron, castor" --language fr --large-print -o mots.png',
        'lab puzzle new glossary.csv --clues -o quiz.pdf',
        'lab puzzle new lists/ --size 15x15 --paper 6x9in --title "Country Walks" -o book.pdf',
        'lab puzzle new themes.csv --title Walks --author "A. Club" --instructions -o book.pdf --cover cover.pdf',
      ),
    )
    .action(async (sources: string[], flags: NewFlags) => (await import('./new')).makePuzzles(sources, flags));
}

function printCommand(): Command {
  const command = new Command('print')
    .description('Turn a saved puzzle into a sheet, or into another format')
    .argument('<file>', 'a puzzle or booklet in text or JSON; - reads standard input')
    .addOption(numberOption());
  return savingPuzzles(command, "of the labels; the puzzle's own unless given")
    .addHelpText('after', examples('lab puzzle print rivers.json --paper letter -o rivers.pdf'))
    .action(async (source: string, flags: PrintFlags) => (await import('./print')).printPuzzles(source, flags));
}

function solveCommand(): Command {
  return new Command('solve')
    .description('Find every occurrence of the words, in eight directions')
    .argument('<file>', 'a puzzle or, with --words, a bare grid; - reads standard input')
    .option('--words <file>', 'the words to look for, even a whole dictionary')
    .option('--language <code>', 'for a bare grid whose language has letters of its own, such as tr or nl')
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
