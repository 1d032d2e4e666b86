import { ValueError } from '@lab/core';

export const NOT_A_NUMBER = 'Write a whole number of up to 15 digits.';

/** Whether each text is a whole number, or empty. */
export function areNumbers(...texts: string[]): boolean {
  return texts.every((text) => /^\d{0,15}$/.test(text.trim()));
}

/** The whole number in a field, or nothing if it was left empty. An error names the field as its `option`. */
export function typedNumber(text: string, option?: string): number | undefined {
  if (!areNumbers(text)) throw new ValueError(NOT_A_NUMBER, { option });
  return text.trim() === '' ? undefined : Number(text);
}
