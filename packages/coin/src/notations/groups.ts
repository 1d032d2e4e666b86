/**
 * Returns a function that rewrites one piece after another in groups of so many letters, parted by spaces. Blanks and
 * marks are dropped, since they would give the words away. Digits stay, and count as letters.
 */
export function grouper(size: number): (piece: string) => string {
  let count = 0;
  const withGap = (letter: string): string => {
    const opensGroup = count > 0 && count % size === 0;
    count++;
    return opensGroup ? ` ${letter}` : letter;
  };
  return (piece: string): string => piece.replace(/[^\p{L}\p{N}\p{M}]+/gu, '').replace(/\P{M}/gu, withGap);
}
