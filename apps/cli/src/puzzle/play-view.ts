import { colors, plural } from '@lab/cli-kit';
import { drawGrid, type Game, type Guess, getPoints, getWinner, P1, P2, type Player, pathOf } from '@lab/puzzle';

/** The seat that the computer has, if it plays. */
type Seat = Player | undefined;

function capitalize(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

function nameOf(player: Player, computer: Seat): string {
  return player === computer ? `${player} (computer)` : player;
}

function inColorOf(player: Player, text: string): string {
  const { bold, cyan, magenta } = colors();
  return bold(player === P1 ? cyan(text) : magenta(text));
}

function lineKind({ direction }: Partial<Guess>): string {
  return direction === 'forward' || direction === 'backward' ? 'row' : 'column';
}

function describeScore({ scores }: Game, computer: Seat): string {
  const players: Player[] = [P1, P2];
  return `Score: ${players.map((player, at) => inColorOf(player, `${nameOf(player, computer)} ${scores[at]}`)).join(', ')}`;
}

/** Breaks a list between its words, to the width of the terminal. */
function wrap(label: string, words: readonly string[]): string {
  const lines = [label];
  words.forEach((word, index) => {
    if (lines[lines.length - 1].length + word.length + 2 >= (process.stdout.columns || 80)) lines.push(' ');
    lines[lines.length - 1] += ` ${word}${index < words.length - 1 ? ',' : ''}`;
  });
  return lines.join('\n');
}

export function introduce(title: string | undefined): string {
  return [
    colors().bold(`Where's That Word?${title ? ` ${title}` : ''}`),
    'Name a word, its direction, and its row or column, as in "cat down 3".',
    'Forward and backward need a row; down and up need a column. Ctrl-C stops.',
  ].join('\n');
}

export function describePosition(game: Game, computer: Seat): string {
  const finders = new Map<string, Player>();
  for (const { found, player } of game.turns) {
    for (const { row, column } of found ? pathOf(found) : []) finders.set(`${row} ${column}`, player);
  }
  const grid = drawGrid(game.grid, (cell, row, column) => {
    const finder = finders.get(`${row} ${column}`);
    return finder ? inColorOf(finder, cell) : cell;
  });
  const points = (['forward', 'down', 'backward', 'up'] as const).map(
    (direction) => `${direction} ${getPoints(direction, game.wordsLeft.length, game.scoring)}`,
  );
  const words = wrap('Words left:', game.wordsLeft);
  return ['', ...grid, '', words, `Points now: ${points.join(', ')}`, describeScore(game, computer)].join('\n');
}

export function promptFor({ player }: Game, guess: Partial<Guess>): string {
  if (guess.word === undefined) return `${capitalize(player)}, your word: `;
  return guess.direction ? `${capitalize(lineKind(guess))}: ` : 'Direction (forward, down, backward, up): ';
}

export function describeTurn({ turns }: Game, computer: Seat): string {
  const turn = turns[turns.length - 1];
  const player = inColorOf(turn.player, capitalize(nameOf(turn.player, computer)));
  const verdict = turn.found ? `Right, for ${plural(turn.points, 'point')}.` : 'Not there, so no points.';
  return `${player}: ${turn.word}, ${turn.direction}, ${lineKind(turn)} ${turn.line}. ${verdict}`;
}

export function describeEnd(game: Game, computer: Seat): string {
  const left = game.wordsLeft.length;
  const outcome = left > 0 ? `Stopped with ${plural(left, 'word')} left.` : `Game over: ${getWinner(...game.scores)}.`;
  return `\n${describeScore(game, computer)}\n${outcome}`;
}
