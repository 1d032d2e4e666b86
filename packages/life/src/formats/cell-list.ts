// What the lists of coordinates share: a cell is a record of named fields, and a bare pair is x and then y.
import { quote } from '@lab/core';
import type { TreeBuilder } from '../cells/builder';
import { Cells } from '../cells/cells';
import { type Draft, malformed } from '../pattern/draft';
import { builderFor } from './format';

export const WHOLE_NUMBER = /^[+-]?\d+(?:\.0*)?$/;
export const PAIR_NAMES: string[] = ['x', 'y'];
export const PAIRS_NOTICE = 'each pair of numbers was read as the x and y of a live cell';

type Role = 'x' | 'y' | 'state' | 'label';

/** A table's column of row numbers has no name. */
const ROLES: [Role, RegExp][] = [
  ['x', /^(?:x|col|column)$/i],
  ['y', /^(?:y|row)$/i],
  ['state', /^(?:(?:is_?)?a?live|state|value)$/i],
  ['label', /^(?:id|index|name|label|(?:note|remark|comment)s?|)$/i],
];

function roleOf(name: string): Role | undefined {
  return ROLES.find(([, names]) => names.test(name))?.[0];
}

export function namesBothAxes(names: string[]): boolean {
  const roles = names.map(roleOf);
  return roles.includes('x') && roles.includes('y');
}

/** Collects live cells on the infinite plane. */
export class CellList {
  readonly #builder: TreeBuilder;

  constructor(text: string) {
    this.#builder = builderFor(text);
  }

  add(names: string[], values: string[], line: number): void {
    const cell: Partial<Record<Role, string>> = {};
    for (const [index, name] of names.entries()) {
      const role = roleOf(name);
      if (!role) throw malformed(`a cell has x, y and perhaps "alive", but no ${quote(name)}`, line);
      if (role !== 'label' && role in cell) throw malformed(`a cell has its ${role} twice`, line);
      cell[role] = values[index] ?? '';
    }
    const { x = '', y = '', state = '1' } = cell;
    if (!WHOLE_NUMBER.test(x) || !WHOLE_NUMBER.test(y) || values.slice(names.length).some(Boolean)) {
      throw malformed(`${quote(values.join(', '))} should be a cell's x and y, as two whole numbers`, line);
    }
    if (!/^(?:0|1|true|false)$/i.test(state)) throw malformed(`${quote(state)} should be 0, 1, true or false`, line);
    this.#builder.line = line;
    if (/^(?:1|true)$/i.test(state)) this.#builder.addRun(Number(x), Number(y), 1);
  }

  finish(): Draft {
    return { cells: new Cells(this.#builder.build()), comments: [], isPlaced: true };
  }
}
