// Square matrices of two or three rows, listed row by row, in arithmetic that goes round an alphabet.
import { wrap } from '../../notations/letters/letter-table';

/** The matrix that undoes another, if there is one. */
export function inverseOf(matrix: readonly number[], count: number): number[] | undefined {
  const at = (row: number, column: number): number => matrix[3 * (row % 3) + (column % 3)];
  const cofactor = (row: number, column: number): number =>
    at(row + 1, column + 1) * at(row + 2, column + 2) - at(row + 1, column + 2) * at(row + 2, column + 1);
  const side = Math.sqrt(matrix.length);
  const adjugate =
    side === 2
      ? [matrix[3], -matrix[1], -matrix[2], matrix[0]]
      : matrix.map((_, place) => cofactor(place % 3, Math.floor(place / 3)));
  const determinant = matrix.slice(0, side).reduce((sum, entry, column) => sum + entry * adjugate[side * column], 0);
  const reciprocal = [...Array(count).keys()].find((each) => wrap(each * determinant, count) === 1);
  return reciprocal === undefined ? undefined : adjugate.map((entry) => wrap(entry * reciprocal, count));
}

export function multiplied(matrix: readonly number[], block: readonly number[], count: number): number[] {
  return block.map(
    (_, row) => block.reduce((sum, place, at) => sum + matrix[block.length * row + at] * place, 0) % count,
  );
}
