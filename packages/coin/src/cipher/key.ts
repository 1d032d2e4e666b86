/** Stands where a symbol could not be read. */
export const UNKNOWN_CHARACTER: string = '\ufffd';

export interface Key {
  cipher: 'coins' | 'letters';
  /** Each coin, or each cipher letter in upper case, to the character that it stands for. */
  symbols: Map<string, string>;
}
