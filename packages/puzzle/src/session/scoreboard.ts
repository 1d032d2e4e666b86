import { plural } from '@lab/core';
import { CLASSIC_DIRECTIONS, type ClassicDirection } from '../directions';
import { type Position, pathOf } from '../puzzle';
import { lineKind } from '../rules/lines';
import { getPoints, getWinner, P1, P2, type Player } from '../rules/scoring';
import type { Game, Turn } from './game';
import { checkMatch, type Match } from './match';

/** All that the players are shown of a match, apart from the grid and the words that are left. */
export interface Scoreboard {
  /** Player one, then player two. The computer's name says that it is the computer. */
  players: { player: Player; name: string; score: number }[];
  /** What a right guess in each direction would earn now. */
  points: { direction: ClassicDirection; points: number }[];
  /** The cells of the words that have been found, in the order of play, each with the player who found it. */
  claims: (Position & { player: Player })[];
  /** The last turn, once there is one. Its verdict repeats the guess and says what it earned. */
  lastTurn?: { player: Player; name: string; verdict: string };
  /** What to say if play ends now: who has won, or how many words are left. */
  outcome: string;
}

function verdictOn({ word, direction, line, found, points }: Turn): string {
  const result = found ? `Right, for ${plural(points, 'point')}.` : 'Not there, so no points.';
  return `${word}, ${direction}, ${lineKind(direction)} ${line}. ${result}`;
}

function outcomeOf({ wordsLeft, scores }: Game): string {
  if (wordsLeft.length > 0) return `Stopped with ${plural(wordsLeft.length, 'word')} left.`;
  return `Game over: ${getWinner(...scores)}.`;
}

function claimsOf({ found, player }: Turn): Scoreboard['claims'] {
  return found ? pathOf(found).map((position) => ({ ...position, player })) : [];
}

/** The scores, the points on offer, the found cells and the verdicts. */
export function scoreboardOf(match: Match): Scoreboard {
  checkMatch(match);
  const { game, computer } = match;
  const nameOf = (player: Player): string => (player === computer?.player ? `${player} (computer)` : player);
  const players: Player[] = [P1, P2];
  const last = game.turns.at(-1);
  return {
    players: players.map((player, seat) => ({ player, name: nameOf(player), score: game.scores[seat] })),
    points: CLASSIC_DIRECTIONS.map((direction) => ({
      direction,
      points: getPoints(direction, game.wordsLeft.length, game.scoring),
    })),
    claims: game.turns.flatMap(claimsOf),
    lastTurn: last && { player: last.player, name: nameOf(last.player), verdict: verdictOn(last) },
    outcome: outcomeOf(game),
  };
}
