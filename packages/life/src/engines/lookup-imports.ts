import type { LookupTransition } from '../rules/parsed-rule';

/** What assembly/lookup-rule.ts imports: a way to ask the rule about three rows of three states. */
export function lookupImports({ next }: LookupTransition): WebAssembly.Imports {
  const cells = new Uint8Array(9);
  const unpack = (row: number, start: number): void => {
    cells[start] = row;
    cells[start + 1] = row >> 8;
    cells[start + 2] = row >> 16;
  };
  const askRule = (top: number, middle: number, bottom: number): number => {
    unpack(top, 0);
    unpack(middle, 3);
    unpack(bottom, 6);
    return next(cells);
  };
  return { 'lookup-rule': { askRule } };
}
