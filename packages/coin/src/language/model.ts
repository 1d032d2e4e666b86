import type { LanguageCode } from '../keys/language-codes';
import type { Language } from './language';

export { checkLanguage, LANGUAGE_CODES, type LanguageCode } from '../keys/language-codes';

/** A language's model, as callers pass it around. It is unpacked when it is first used. */
export interface LanguageModel {
  readonly code: LanguageCode;
  /** In English, as a sentence names it. */
  readonly name: string;
  /** @internal */
  open(): Language;
}
