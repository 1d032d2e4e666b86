import { checkObject } from '@lab/core';

/** Checks a function's options. A false value counts as none, and so does a number, since `boards.map(solve)` passes an index in their place. */
export function givenOptions<Options extends object>(options: Options): Partial<Options> {
  if (!options || typeof options === 'number') return {};
  checkObject('options', options);
  return options;
}
