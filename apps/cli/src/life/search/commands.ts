import { examples, parseWholeNumber, wholeNumberBetween } from '@lab/cli-kit';
import { Command } from 'commander';
import type { ResultFlags } from './results';
import type { SearchFlags } from './search';

const MOST_THREADS = 1024;

export function searchCommand(): Command {
  return new Command('search')
    .description('Run random soups until they settle, and count what they leave')
    .requiredOption('--soups <count>', 'how many, such as 20000 or 1e6', wholeNumberBetween(1, 1e15))
    .option('--prefix <text>', "a soup's seed is this and its number (default: a random one)")
    .option('--first <number>', 'the number of the first soup (default: 0)', parseWholeNumber)
    .option(
      '--threads <count>',
      'how many to work on (default: one for each core)',
      wholeNumberBetween(1, MOST_THREADS),
    )
    .option('--rule <rule>', 'another rule of two states, such as B36/S23')
    .option('--symmetry <name>', "one of apgsearch's sixteen, such as C2_4 or D8_1 (default: C1)")
    .option('-o, --output <file>', 'save the result as JSON, twice a minute and at Ctrl-C')
    .option('--force', 'start afresh, and replace the search that the file holds')
    .option('--resume', 'go on from what that file holds, with its prefix, rule and symmetry')
    .option('--json', 'report as JSON')
    .addHelpText(
      'after',
      examples(
        'lab life search --soups 20000',
        'lab life search --soups 2000 --symmetry D8_1',
        'lab life search --soups 1e8 --prefix ada_ -o ada.json --resume',
        'lab life search --soups 5000 --rule B36/S125 --json',
      ),
    )
    .action(async (flags: SearchFlags) => (await import('./search')).search(flags));
}

export function mergeCommand(): Command {
  return new Command('merge')
    .description('Add up the results of soup searches, or show one')
    .argument('<files...>', 'what lab life search saved; - reads standard input')
    .option('-o, --output <file>', 'save the sum as JSON')
    .option('--force', 'let the sum replace a saved search')
    .option('--json', 'report as JSON')
    .addHelpText('after', examples('lab life merge shard-*.json -o total.json', 'lab life merge total.json'))
    .action(async (files: string[], flags: ResultFlags) => (await import('./merge')).merge(files, flags));
}
