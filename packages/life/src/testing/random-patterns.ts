import type { RandomSource } from '@lab/core';
import { Cells } from '../cells/cells';
import { gridBounds } from '../grids/grid';
import { patternFromMatrix } from '../pattern/make';
import type { Pattern } from '../pattern/pattern';
import { henselLetters } from '../rules/families/life-like/hensel';
import type { RangedTransition } from '../rules/parsed-rule';
import { parseRule, type RuleOptions, readRule } from '../rules/rule';
import type { CellList } from './plain';

export const FAMILIES = [
  'life',
  'totalistic',
  'b0',
  'von-neumann',
  'hexagonal',
  'hensel',
  'generations',
  'map',
  'lookup',
] as const;

export type Family = (typeof FAMILIES)[number];

const LOOKUP_RULES: string[] = [
  'WireWorld',
  'Langtons-Ant',
  'Langtons-Loops',
  'JvN29',
  'Hutton32',
  'LifeHistory',
  'B2/S34HSuper',
  'B13/S012VInvestigator',
];

/** Sides around the edges of tiles. */
const SIDES: number[] = [1, 2, 3, 7, 31, 32, 33, 63, 64, 65, 129];

function randomDigits(count: number, base: number, random: RandomSource): string {
  return Array.from({ length: count }, () => random.randint(0, base - 1).toString(base)).join('');
}

/** A Larger than Life rule with the neighbourhood of this letter, and counts that keep a soup going. */
export function randomRangedRule(letter: string, range: number, random: RandomSource): string {
  const states = random.choice([2, 2, 3, 9]);
  let shape = letter;
  if (letter === '@') shape += randomDigits(range * (range + 1), 16, random) + random.choice(['', 'L']);
  if (letter === 'W') {
    const byState = random.choice(['', `,0${randomDigits(states - 1, 16, random)}`]);
    shape += randomDigits((2 * range + 1) ** 2 * random.randint(1, 2), 16, random) + byState;
  }
  const { weights } = readRule(`R${range},C${states},S,B,N${shape}`).transition as RangedTransition;
  const size = Math.max(
    1,
    weights.reduce((sum, weight) => sum + Math.max(0, weight), 0),
  );
  const counts = (least: number): string => {
    const low = random.randint(least, Math.max(least, size >> 2));
    return `${low}-${random.choice([size, random.randint(low, Math.max(low, size >> 1))])}`;
  };
  const bornOfNothing = states === 2 && random.random() < 0.25 ? '0,' : '';
  return `R${range},C${states},S${random.choice(['', '0,'])}${counts(1)},B${bornOfNothing}${counts(1)},N${shape}`;
}

export function randomRule(family: Family, random: RandomSource): string {
  const [suffix, most] = family === 'von-neumann' ? ['V', 4] : family === 'hexagonal' ? ['H', 6] : ['', 8];
  const half = (least: number): string => {
    let text = '';
    for (let count = least; count <= most; count++) {
      const letters = family === 'hensel' ? henselLetters(count).filter(() => random.random() < 0.4) : [];
      if (random.random() < 0.4) text += count + letters.join('');
    }
    return text;
  };
  if (family === 'life') return 'B3/S23';
  if (family === 'lookup') return random.choice(LOOKUP_RULES);
  if (family === 'map')
    return `MAPQ${randomDigits(random.choice([85, 21, 5]), 36, random)}${random.choice(['', '/5'])}`;
  if (family === 'generations') return `${half(0)}/${half(1)}/${random.choice([3, 4, 5, 8, 9, 25, 256])}`;
  return `B${family === 'b0' ? 0 : ''}${half(1)}/S${half(0)}${suffix}`;
}

/** A rule's suffix for any kind of bounded grid. */
export function randomGrid(random: RandomSource): string {
  const w = random.choice(SIDES);
  const h = random.choice(SIDES);
  const shift = random.choice(['+1', '-2', '+35']);
  const plain = [
    `P${w},${h}`,
    `P0,${h}`,
    `T${w},${h}`,
    `T${w},0`,
    `T0,${h}`,
    `T${w}${shift},${h}`,
    `T${w},${h}${shift}`,
  ];
  const twisted = [`K${w}*,${h}`, `K${w},${h}*`, `K${w}*+1,${h}`, `K${w},${h}*+1`, `C${w},${h}`, `S${w}`];
  return `:${random.choice([...plain, ...twisted])}`;
}

/** A square of random cells in all the rule's states, around the origin. */
export function randomSquare(rule: string, side: number, random: RandomSource, options: RuleOptions = {}): Pattern {
  const { states } = parseRule(rule, options);
  const row = (): Uint8Array => new Uint8Array(side).map(() => random.randint(0, states - 1));
  return patternFromMatrix(Array.from({ length: side }, row), { rule, ...options });
}

/** Random cells in all the rule's states, over the whole grid or in a patch that lies anywhere among the tiles. */
export function randomPattern(rule: string, random: RandomSource): Pattern {
  const { text, states, grid } = parseRule(rule);
  const place = (): bigint => BigInt(random.randint(-70, 70));
  const patch = { x: place(), y: place(), width: BigInt(random.randint(1, 40)), height: BigInt(random.randint(1, 40)) };
  const area = grid ? gridBounds(grid, patch) : patch;
  const density = random.choice([0.03, 0.3, 0.5, 0.95]);
  const dx = random.randint(0, 31);
  const dy = random.randint(0, 31);
  const list: CellList = [];
  for (let y = Number(area.y); y < area.y + area.height; y++) {
    for (let x = Number(area.x); x < area.x + area.width; x++) {
      if (random.random() < density) list.push([x + dx, y + dy, random.choice([1, random.randint(1, states - 1)])]);
    }
  }
  return {
    cells: Cells.from(list).translate(-dx, -dy),
    rule: text,
    generation: BigInt(random.randint(0, 3)),
    comments: [],
  };
}
