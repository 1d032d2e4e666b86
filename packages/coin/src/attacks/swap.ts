/** What a character becomes when `a` and `b` are exchanged. */
export function swapped(character: string, a: string, b: string): string {
  if (character === a) return b;
  return character === b ? a : character;
}
