import { countBits } from '../../../numbers';
import { CELL, MOORE } from '../../neighbourhood';

type Direction = keyof typeof CELL;

const CLOCKWISE: Direction[] = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'];

/** One arrangement of live neighbours for each letter. Its rotations and reflections share the letter. */
const SHAPES: string[] = [
  'c NE, e N',
  'a N NE, c NE SE, e N E, i N S, k N SE, n NE SW',
  'a N NE E, c NE SE SW, e N E S, i NE E SE, j N E SE, k N E SW, n N NE SE, q N NE SW, r N NE S, y N SE SW',
  'a N NE E SE, c NE SE SW NW, e N E S W, i N NE SE S, j N E S SW, k N E SE SW, n NE E SE SW',
  'q N NE E SW, r N NE E S, t N SE S SW, w NE E S SW, y N NE SE SW, z N NE S SW',
];

/** The letter of each set of live neighbours that has one. */
function letterTable(): Map<number, string> {
  const letters = new Map<number, string>();
  for (const shape of SHAPES.join(', ').split(', ')) {
    const [letter, ...directions] = shape.split(' ');
    const places = directions.map((direction) => CLOCKWISE.indexOf(direction as Direction));
    for (let symmetry = 0; symmetry < 8; symmetry++) {
      const moved = places.map((place) => ((symmetry & 1 ? 8 - place : place) + (symmetry & 6)) % 8);
      const live = moved.reduce((bits, place) => bits | CELL[CLOCKWISE[place]], 0);
      letters.set(live, letter);
      // With five or more alive, the dead neighbours give the letter.
      if (places.length < 4) letters.set(MOORE ^ live, letter);
    }
  }
  return letters;
}

let letters: Map<number, string> | undefined;

/** Hensel's letter for a set of live neighbours; none for no neighbours or all eight. */
export function henselLetter(live: number): string {
  letters ??= letterTable();
  return letters.get(live) ?? '';
}

/** The letters that can follow a neighbour count, in alphabetical order. */
export function henselLetters(count: number): string[] {
  letters ??= letterTable();
  const found = [...letters].filter(([live]) => countBits(live) === count).map(([, letter]) => letter);
  return [...new Set(found)].sort();
}
