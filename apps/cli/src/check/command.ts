import { examples, wholeNumberBetween } from '@lab/cli-kit';
import { Command, Option } from 'commander';
import type { CheckFlags } from './run';

const MAX_THREADS = 64;

export function checkCommand(): Command {
  return new Command('check')
    .description(
      "Run Python answers to the classroom exercises beside Lab's own, and show the smallest input on which each fails. It is no defence against hostile code",
    )
    .argument('[path]', 'a Python file, or a folder or zip of submissions')
    .option('--csv [file]', 'write a mark sheet to this file, or else to stdout')
    .option('--json', 'report as JSON')
    .option(
      '--threads <count>',
      'how many submissions to check at once (default: one for each core, up to 8)',
      wholeNumberBetween(1, MAX_THREADS),
    )
    .addOption(new Option('--list', 'show the exercises').conflicts(['starter', 'csv']))
    .addOption(
      new Option('--starter <name>', 'write NAME.py, with empty functions and their descriptions').conflicts('csv'),
    )
    .option('-o, --output <file>', 'where --starter writes; - is stdout')
    .option('--force', 'replace a file that is already there')
    .addHelpText(
      'after',
      examples(
        'lab check --list',
        'lab check --starter game_of_life',
        'lab check game_of_life.py',
        'lab check class.zip --csv marks.csv',
      ),
    )
    .action(async (path: string | undefined, flags: CheckFlags) => (await import('./run')).runCheck(path, flags));
}
