import { examples } from '@lab/cli-kit';
import { gifCommand } from '@lab/gif-app';
import { Command } from 'commander';
import { lifeCommand } from './life/command';

export function labCommand(): Command {
  return new Command('lab')
    .description('Four small worlds: the Game of Life, substitution ciphers, word searches and a matching game')
    .addCommand(lifeCommand())
    .addCommand(gifCommand())
    .addHelpText('after', examples('lab gif gosper-glider-gun', 'lab life run acorn -n 5206'));
}
