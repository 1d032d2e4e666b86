import { colors } from '@lab/cli-kit';
import { wrap } from '@lab/cli-kit/width';
import { capitalize } from '@lab/core';
import type { Match, MatchCommand, Player, Scoreboard } from '@lab/puzzle';
import { commandIn, drawGrid, matchState, P1, scoreboardOf } from '@lab/puzzle/ui/playing';

const NO_BREAK_SPACE = '\u00a0';
const INDENT = '  ';

function inColorOf(player: Player, text: string): string {
  const { bold, cyan, magenta } = colors();
  return bold(player === P1 ? cyan(text) : magenta(text));
}

function describeScore({ players }: Scoreboard): string {
  const scores = players.map(({ player, name, score }) => inColorOf(player, `${name} ${score}`));
  return `Score: ${scores.join(', ')}`;
}

/** The words that are left, fitted to the terminal. A word with a space in it stays on one line. */
function describeWords(words: readonly string[]): string {
  const unbroken = words.map((word) => word.replaceAll(' ', NO_BREAK_SPACE));
  const columns = (process.stdout.columns || 80) - INDENT.length;
  const wrapped = wrap(`Words left: ${unbroken.join(', ')}`, columns);
  return wrapped.replaceAll(NO_BREAK_SPACE, ' ').replaceAll('\n', `\n${INDENT}`);
}

/** A command as it has to be typed: with a slash if it is also a word of the puzzle. */
function asTyped(match: Match, command: MatchCommand): string {
  return commandIn(match, command) ? command : `/${command}`;
}

export function describeCommands(match: Match): string {
  const [hint, help, quit] = (['hint', 'help', 'quit'] as const).map((command) => asTyped(match, command));
  return `You can also type ${hint}, ${help} or ${quit}.`;
}

export function describeRules(match: Match): string {
  const line = (command: MatchCommand, effect: string): string => `  ${asTyped(match, command).padEnd(9)}${effect}`;
  return [
    'Find a listed word in the grid, and name it, its direction, and its row or',
    'column: one at a time, or together as in "cat down 3". Forward (left to right)',
    'and backward need a row; down and up need a column. A right guess scores, a',
    'wrong one does not, and either way the turn passes. The last words pay most.',
    line('hint', 'gives away part of a right guess, at no cost'),
    line('cancel', 'starts your guess again'),
    line('help', 'shows this; so does ?'),
    line('quit', 'stops, and shows the score'),
  ].join('\n');
}

export function introduce(title: string | undefined, match: Match): string {
  return [
    colors().bold(`Where's That Word?${title ? ` ${title}` : ''}`),
    'Name a word, its direction, and its row or column, as in "cat down 3".',
    'Forward and backward need a row; down and up need a column.',
    describeCommands(match),
  ].join('\n');
}

export function describePosition(match: Match): string {
  const { grid, wordsLeft } = match.game;
  const scoreboard = scoreboardOf(match);
  const finders = new Map(scoreboard.claims.map(({ row, column, player }) => [`${row} ${column}`, player]));
  const picture = drawGrid(grid, (cell, row, column) => {
    const finder = finders.get(`${row} ${column}`);
    return finder ? inColorOf(finder, cell) : cell;
  });
  const onOffer = scoreboard.points.map(({ direction, points }) => `${direction} ${points}`).join(', ');
  return ['', ...picture, '', describeWords(wordsLeft), `Points now: ${onOffer}`, describeScore(scoreboard)].join('\n');
}

export function promptFor(match: Match): string {
  const state = matchState(match);
  if (state === 'word') return `${capitalize(match.game.player)}, your word: `;
  if (state === 'direction') return 'Direction (forward, down, backward, up): ';
  return `${capitalize(state)}: `;
}

export function describeLastTurn(match: Match): string {
  const { lastTurn } = scoreboardOf(match);
  if (!lastTurn) return '';
  return `${inColorOf(lastTurn.player, capitalize(lastTurn.name))}: ${lastTurn.verdict}`;
}

export function describeEnd(match: Match): string {
  const scoreboard = scoreboardOf(match);
  return `\n${describeScore(scoreboard)}\n${scoreboard.outcome}`;
}
