import { checkRandom, LabError, Random, type RandomSource } from '@lab/core';
import { conform } from '@lab/core/options';
import { CLASSIC_DIRECTIONS } from '../directions';
import { LEVEL, type Level } from '../puzzle';
import { countLines } from '../rules/lines';
import { getPoints } from '../rules/scoring';
import { checkGame, type Game, type Guess, rightGuesses } from './game';

/** Picks from the best guess for each word that is left. */
type Strategy = (game: Game, guesses: Guess[], random: RandomSource) => Guess;

const EASY_HIT_RATE = 0.6;
/** With more words than this the endgame is far off, and the hard level takes the most points, as medium does. */
const MAX_SEARCHED_WORDS = 60;

function bestBy<T>(items: T[], worth: (item: T) => number): T {
  const worths = items.map(worth);
  return items[worths.indexOf(worths.reduce((a, b) => Math.max(a, b)))];
}

function mostPoints({ wordsLeft, scoring }: Game, guesses: Guess[]): Guess {
  return bestBy(guesses, ({ direction }) => getPoints(direction, wordsLeft.length, scoring));
}

function careless({ grid }: Game, guesses: Guess[], random: RandomSource): Guess {
  const guess = random.choice(guesses);
  if (random.random() < EASY_HIT_RATE) return guess;
  return { ...guess, line: random.randint(0, countLines(grid, guess.direction) - 1) };
}

/**
 * Searches to the end of the game by negamax, against a player who never misses. Words of one direction are worth the
 * same, so a position is only a count for each direction. It never misses on purpose, because a game between two
 * players who did might never end.
 */
function bestOrder(game: Game, guesses: Guess[]): Guess {
  if (guesses.length > MAX_SEARCHED_WORDS) return mostPoints(game, guesses);
  const counts = CLASSIC_DIRECTIONS.map((direction) => guesses.filter((guess) => guess.direction === direction).length);
  const leads = new Map<number, number>([[0, 0]]);

  function leadByTaking(kind: number, wordsLeft: number): number {
    counts[kind]--;
    const reply = bestLead(wordsLeft - 1);
    counts[kind]++;
    return getPoints(CLASSIC_DIRECTIONS[kind], wordsLeft, game.scoring) - reply;
  }

  function bestLead(wordsLeft: number): number {
    const position = counts.reduce((code, count) => code * (MAX_SEARCHED_WORDS + 1) + count, 0);
    const known = leads.get(position);
    if (known !== undefined) return known;
    const lead = Math.max(...counts.map((count, kind) => (count > 0 ? leadByTaking(kind, wordsLeft) : -Infinity)));
    leads.set(position, lead);
    return lead;
  }

  return bestBy(guesses, ({ direction }) => leadByTaking(CLASSIC_DIRECTIONS.indexOf(direction), guesses.length));
}

const STRATEGIES: Readonly<Record<Level, Strategy>> = { easy: careless, medium: mostPoints, hard: bestOrder };

/** The computer's guess for whoever is to play. */
export function chooseGuess(game: Game, level: Level, random: RandomSource = new Random()): Guess {
  checkGame('game', game);
  checkRandom(random);
  const strategy = STRATEGIES[conform('level', LEVEL, level)];
  if (game.wordsLeft.length === 0) throw new LabError('game-over', 'the game is over: no words are left');
  const guesses = [...rightGuesses(game, game.wordsLeft).values()].map((ways) => mostPoints(game, ways));
  if (guesses.length === 0) throw new LabError('unplayable', 'no row or column holds any of game.wordsLeft');
  random.shuffle(guesses);
  return strategy(game, guesses, random);
}
