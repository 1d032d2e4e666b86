import { checkArgument } from '@lab/core';
import type { Language } from './language';

/** The languages that can be cracked, the likeliest first. */
export const LANGUAGE_CODES = ['en', 'es', 'fr', 'de'] as const;

/** The code of a language. */
export type LanguageCode = (typeof LANGUAGE_CODES)[number];

export function checkLanguage(code: LanguageCode): void {
  checkArgument(LANGUAGE_CODES.includes(code), 'the language', `one of ${LANGUAGE_CODES.join(', ')}`, code);
}

/** A language's model, as callers pass it around. It is unpacked when it is first used. */
export interface LanguageModel {
  readonly code: LanguageCode;
  /** In English, as a sentence names it. */
  readonly name: string;
  /** @internal */
  open(): Language;
}
