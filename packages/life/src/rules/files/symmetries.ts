// The neighbourhoods of a @TABLE, and the ways in which each may be turned and mirrored.
import { AT } from '../lookup-rule';

export interface TableNeighbourhood {
  /** The neighbours in the order in which a transition lists them. */
  ring: number[];
  /** Besides `none` and `permute`, which go with every neighbourhood. */
  symmetries: string[];
}

const SQUARE_SYMMETRIES: string[] = ['rotate4', 'rotate4reflect', 'reflect_horizontal'];

export const NEIGHBOURHOODS: Record<string, TableNeighbourhood> = {
  vonNeumann: { ring: [AT.N, AT.E, AT.S, AT.W], symmetries: SQUARE_SYMMETRIES },
  Moore: {
    ring: [AT.N, AT.NE, AT.E, AT.SE, AT.S, AT.SW, AT.W, AT.NW],
    symmetries: [...SQUARE_SYMMETRIES, 'rotate8', 'rotate8reflect'],
  },
  hexagonal: {
    ring: [AT.N, AT.E, AT.SE, AT.S, AT.W, AT.NW],
    symmetries: ['rotate2', 'rotate3', 'rotate6', 'rotate6reflect'],
  },
  oneDimensional: { ring: [AT.W, AT.E], symmetries: ['reflect'] },
};

/** Each arrangement says, for each neighbour in the ring, which of a transition's entries it has to match. */
export function arrangementsOf(symmetry: string, size: number): number[][] {
  // Mirroring a ring of two is the same as turning it half way round.
  const turns = symmetry === 'reflect' ? 2 : Number(/^rotate(\d)/.exec(symmetry)?.[1] ?? 1);
  const directions = symmetry.includes('reflect') ? [1, -1] : [1];
  return directions.flatMap((direction) =>
    Array.from({ length: turns }, (_, turn) =>
      Array.from({ length: size }, (_, index) => (size + direction * index + (turn * size) / turns) % size),
    ),
  );
}

export function isIsotropic(neighbourhood: string, symmetry: string): boolean {
  return (neighbourhood === 'Moore' || neighbourhood === 'vonNeumann') && /^(rotate\dreflect|permute)$/.test(symmetry);
}
