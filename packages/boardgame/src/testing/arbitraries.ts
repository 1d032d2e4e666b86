import fc from 'fast-check';
import type { Board, Move } from '../rules/board';

export function boards(maxWidth: number, maxHeight: number, letters: string): fc.Arbitrary<Board> {
  const side = (max: number): fc.Arbitrary<number> => fc.integer({ min: 1, max });
  const exactly = <T>(length: number, item: fc.Arbitrary<T>): fc.Arbitrary<T[]> =>
    fc.array(item, { minLength: length, maxLength: length });
  return fc
    .tuple(side(maxWidth), side(maxHeight))
    .chain(([width, height]) => exactly(height, exactly(width, fc.constantFrom(...letters))));
}

export function moves(side: number): fc.Arbitrary<Move> {
  const index = fc.integer({ min: 0, max: side - 1 });
  return fc.record({ row: index, column: index, direction: fc.constantFrom('u', 'd', 'l', 'r') });
}
