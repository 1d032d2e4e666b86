// The codes that write a letter's place as five signs of two kinds.

/** The code of each letter of an alphabet. `signs` has the sign for 0 and the one for 1. */
export function fiveBitCodes(alphabet: string, signs: string): string[] {
  return Array.from(alphabet, (_, place) => [4, 3, 2, 1, 0].map((bit) => signs[(place >> bit) & 1]).join(''));
}

export function toFiveBits(letters: string, alphabet: string, signs: string): string {
  const codes = fiveBitCodes(alphabet, signs);
  return Array.from(letters, (letter) => codes[alphabet.indexOf(letter)]).join(' ');
}

export function fromFiveBits(symbols: string[], alphabet: string, signs: string): (string | undefined)[] {
  const codes = fiveBitCodes(alphabet, signs);
  return symbols.map((symbol) => alphabet[codes.indexOf(symbol.toLowerCase())]);
}
