// Checks of what callers pass in, who may have no type checker. Each error names the argument.
import { checkArgument } from '@lab/core';

/** Takes a typed array too, which has the methods that these functions call. */
export function checkList(name: string, list: unknown): void {
  checkArgument(Array.isArray(list) || (ArrayBuffer.isView(list) && 'length' in list), name, 'an array', list);
}

export function checkListOf(type: 'number' | 'string', name: string, list: readonly unknown[]): void {
  checkList(name, list);
  const wrong = list.findIndex((item) => typeof item !== type);
  checkArgument(wrong < 0, `${name}[${wrong}]`, `a ${type}`, list[wrong]);
}
