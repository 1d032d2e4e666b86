import { checkArgument } from '@lab/core';

/** The languages that can be cracked, the likeliest first. */
export const LANGUAGE_CODES = ['en', 'es', 'fr', 'de'] as const;

/** The code of a language. */
export type LanguageCode = (typeof LANGUAGE_CODES)[number];

export function checkLanguage(code: LanguageCode): void {
  checkArgument(LANGUAGE_CODES.includes(code), 'the language', `one of ${LANGUAGE_CODES.join(', ')}`, code);
}
