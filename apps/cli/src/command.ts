import { boardCommand } from '@lab/board-app';
import { examples } from '@lab/cli-kit';
import { gifCommand } from '@lab/gif-app';
import { Command } from 'commander';
import { coinCommand } from './coin/command';
import { lifeCommand } from './life/command';
import { puzzleCommand } from './puzzle/command';

export function labCommand(): Command {
  return new Command('lab')
    .description('Four small worlds: the Game of Life, substitution ciphers, word searches and a matching game')
    .addCommand(lifeCommand())
    .addCommand(gifCommand())
    .addCommand(coinCommand())
    .addCommand(puzzleCommand())
    .addCommand(boardCommand())
    .addHelpText('after', examples('lab gif gosper-glider-gun', 'lab life run acorn -n 5206'));
}
