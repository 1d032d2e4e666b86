import { boardCommand } from '@lab/board-app';
import { examples } from '@lab/cli-kit';
import { gifCommand } from '@lab/gif-app';
import { Command } from 'commander';
import { checkCommand } from './check/command';
import { coinCommand } from './coin/command';
import { lifeCommand } from './life/command';
import { puzzleCommand } from './puzzle/command';
import { webCommand } from './web/command';

interface Subcommand {
  name: string;
  /** Its line in `lab --help`. */
  summary: string;
  define: () => Command;
}

const SUBCOMMANDS: Subcommand[] = [
  { name: 'life', summary: "Conway's Game of Life and its relatives", define: lifeCommand },
  { name: 'gif', summary: 'Turn a Life pattern into an animated GIF', define: gifCommand },
  {
    name: 'coin',
    summary: 'The COMP202COIN teaching cipher, which protects nothing, and breaking substitution ciphers',
    define: coinCommand,
  },
  { name: 'puzzle', summary: 'Word searches: make, print, solve and play', define: puzzleCommand },
  { name: 'board', summary: 'A matching game: swap pieces to form 2×2 squares', define: boardCommand },
  { name: 'check', summary: 'Tell a student where their Python exercises are wrong', define: checkCommand },
  { name: 'web', summary: 'All four worlds on a web page, served here or exported', define: webCommand },
];

/**
 * The `lab` command. Given the arguments that it is going to parse, it defines only the subcommands that they name
 * and merely lists the others, since defining them all is a tenth of the time that a short command takes.
 */
export function labCommand(args?: string[]): Command {
  const lab = new Command('lab')
    .description('Four small worlds: the Game of Life, substitution ciphers, word searches and a matching game')
    .addHelpText('after', examples('lab web', 'lab gif gosper-glider-gun', 'lab life run acorn -n 5206'));
  for (const { name, summary, define } of SUBCOMMANDS) {
    const isNeeded = args === undefined || args.includes(name);
    lab.addCommand((isNeeded ? define() : new Command(name)).summary(summary));
  }
  return lab;
}
