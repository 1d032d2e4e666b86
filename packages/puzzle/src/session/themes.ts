import { capitalize, checkRandom, Random, type RandomSource } from '@lab/core';
import { conform, oneOf } from '@lab/core/options';
import { generatePuzzle } from '../generator/generate';
import type { Puzzle } from '../puzzle';

const WORDS_PER_GAME = 8;
const SIDE = 10;

const THEMES: Readonly<Record<string, string>> = {
  animals: 'badger camel dolphin eagle ferret giraffe heron jaguar koala lizard otter panda rabbit tiger walrus zebra',
  food: 'apple bread carrot cheese garlic honey lemon mango noodle olive pepper potato rice tomato walnut yogurt',
  music: 'banjo cello chord drum flute guitar harp melody oboe opera piano rhythm singer tempo trumpet violin',
  ocean: 'anchor beach coral crab current island kelp lagoon octopus oyster pearl reef shark squid tide whale',
  school: 'atlas chalk crayon desk eraser essay globe lesson library paper pencil pupil ruler science teacher test',
  space: 'comet crater eclipse galaxy gravity jupiter mars meteor moon nebula orbit planet rocket saturn star venus',
  sport: 'archery boxing cricket cycling diving fencing golf hockey judo karate rowing rugby sailing skiing tennis',
  weather: 'breeze cloud drizzle flood frost gale hail mist monsoon rainbow shower sleet snow storm thunder tornado',
};

/** The themes that `themedPuzzle` takes. */
export const THEME_NAMES: readonly string[] = Object.keys(THEMES);

/** A fresh puzzle for the game, on one of the built-in themes or, with no name, on any. */
export function themedPuzzle(theme?: string, random: RandomSource = new Random()): Puzzle {
  checkRandom(random);
  const name = theme ?? random.choice(THEME_NAMES);
  const words = THEMES[conform('theme', oneOf(THEME_NAMES), name)].split(' ');
  random.shuffle(words);
  const puzzle = generatePuzzle(words.slice(0, WORDS_PER_GAME).sort(), { size: { width: SIDE, height: SIDE } }, random);
  return { ...puzzle, title: capitalize(name) };
}
