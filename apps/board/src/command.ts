import type { Direction } from '@lab/boardgame';
import { examples, parseSize, parseWholeNumber, seedOption, wholeNumberBetween } from '@lab/cli-kit';
import { Command, InvalidArgumentError, Option } from 'commander';
import { parseDirection } from './directions';
import type { DealFlags, GameFlags, SaveFlags, SolveFlags } from './flags';

const READ = 'a save or a bare board; - reads standard input';
const CHANGED = 'a save, or a bare board, which becomes a save';

/** Makes a subcommand from its name, its description and the arguments of its examples. */
type Define = (name: string, description: string, ...uses: string[]) => Command;

function goalOption(): Option {
  const description = 'clear the board, or leave at most three of each colour (default: as saved, else clear)';
  return new Option('--goal <goal>', description).choices(['clear', 'three']);
}

function parseSeconds(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Write a number above 0, such as 2 or 0.5.');
}

function reporting(command: Command): Command {
  return command.addOption(goalOption()).option('--json', 'report as JSON');
}

function dealing(command: Command): Command {
  const ownDeal = ['size', 'colors', 'seed', 'goal'];
  return command
    .option('--size <WxH>', 'columns x rows, up to 99x99 (default: 6x6)', parseSize)
    .option('--colors <count>', 'from 2 to 25 (default: 4, if the size allows)', wholeNumberBetween(2, 25))
    .addOption(seedOption())
    .addOption(new Option('--daily', 'the board of the day, the same for everyone').conflicts(ownDeal))
    .addOption(new Option('--day <YYYY-MM-DD>', 'the board of another day').conflicts(ownDeal));
}

function searching(command: Command): Command {
  return reporting(command)
    .argument('<file>', READ)
    .option('--steps <count>', 'the budget; more finds shorter solutions (default: 6e7)', wholeNumberBetween(1, 1e12))
    .option('--seconds <number>', 'also stop after this long', parseSeconds);
}

function addFileCommands(define: Define): void {
  reporting(
    dealing(
      define('new', 'Deal a board that is known to be winnable', 'game.txt', 'game.txt --size 8x8 --colors 8 --seed 1'),
    ),
  )
    .argument('<file>', 'the save to write; - prints it')
    .option('--force', 'replace the file if it exists')
    .action(async (file: string, flags: DealFlags) => (await import('./new')).newGameFile(file, flags));
  reporting(
    define(
      'save',
      'Store a board from standard input or --board',
      'game.txt --board "AABB ABAB"',
      'game.txt < board.csv',
    ),
  )
    .argument('<file>', 'the save to write; - prints it')
    .option('--board <rows>', 'the rows, parted by spaces or slashes, or a JSON list')
    .option('--force', 'replace a dealt or played game, or a file that is no save')
    .action(async (file: string, flags: SaveFlags) => (await import('./save')).save(file, flags));
  define('load', 'Print the current board as rows of letters', 'game.txt', 'game.txt --json')
    .argument('<file>', READ)
    .option('--json', 'print a list of lists')
    .action(async (file: string, flags: GameFlags) => (await import('./inspect')).load(file, flags));
  reporting(define('show', 'Print the board in colour', 'game.txt'))
    .argument('<file>', READ)
    .action(async (file: string, flags: GameFlags) => (await import('./inspect')).show(file, flags));
  reporting(define('check', 'Say whether a game is valid, won or stuck', 'game.txt', 'board.txt --goal three --json'))
    .argument('<file>', READ)
    .action(async (file: string, flags: GameFlags) => (await import('./inspect')).check(file, flags));
}

function addTurnCommands(define: Define): void {
  reporting(define('move', 'Swap a piece with its neighbour, and save', 'game.txt 0 2 d'))
    .argument('<file>', CHANGED)
    .argument('<row>', 'from 0 at the top', parseWholeNumber)
    .argument('<column>', 'from 0 at the left', parseWholeNumber)
    .argument('<direction>', 'u, d, l or r', parseDirection)
    .action(async (file: string, row: number, column: number, direction: Direction, flags: GameFlags) =>
      (await import('./turns')).move(file, { row, column, direction }, flags),
    );
  define('undo', 'Take back the last move or power-up', 'game.txt')
    .argument('<file>', 'a save')
    .option('--json', 'report as JSON')
    .action(async (file: string, flags: GameFlags) => (await import('./turns')).takeBack(file, flags));
  reporting(define('corners', 'Power-up: blank the four corners', 'game.txt'))
    .argument('<file>', CHANGED)
    .action(async (file: string, flags: GameFlags) => (await import('./turns')).corners(file, flags));
  reporting(define('combine', "Power-up: interleave the columns with another board's", 'game.txt other.txt'))
    .argument('<file>', CHANGED)
    .argument('<other>', 'a save or bare board of the same size, which is only read')
    .action(async (file: string, other: string, flags: GameFlags) =>
      (await import('./turns')).combine(file, other, flags),
    );
}

function addSolverCommands(define: Define): void {
  searching(define('hint', 'Suggest the next move', 'game.txt')).action(async (file: string, flags: SolveFlags) =>
    (await import('./solve')).suggest(file, flags),
  );
  searching(
    define('solve', 'Find a short way to win, or prove that there is none', 'game.txt', 'game.txt --gif solution.gif'),
  )
    .option('--gif <file>', 'draw the solution as an animation')
    .option('--force', 'let the GIF replace the input file')
    .action(async (file: string, flags: SolveFlags) => (await import('./solve')).solveFile(file, flags));
}

export function boardCommand(name: string = 'board'): Command {
  const typed = name === 'board' ? 'lab board' : name;
  const program = new Command(name)
    .description('A matching game: swap pieces to form 2×2 squares')
    .addHelpText('after', examples(`${typed} play`, `${typed} new game.txt --size 8x8`, `${typed} solve game.txt`));
  const define: Define = (subcommand, description, ...uses): Command =>
    program
      .command(subcommand)
      .description(description)
      .addHelpText('after', examples(...uses.map((use) => `${typed} ${subcommand} ${use}`)));

  dealing(
    define(
      'play',
      'Play full-screen, or from piped lines; every move is saved',
      'game.txt',
      'big.txt --size 8x8 --colors 6',
      '--daily',
    ),
  )
    .argument('[file]', 'the game to resume or to deal (default: lab-board.save, or lab-board-DAY.save)')
    .addOption(goalOption())
    .action(async (file: string | undefined, flags: DealFlags) => (await import('./play/play')).playFile(file, flags));
  addFileCommands(define);
  addTurnCommands(define);
  addSolverCommands(define);
  return program;
}
