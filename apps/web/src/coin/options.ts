// The options and limits that several tabs have.
import { LANGUAGE_CODES, languageName } from '@lab/coin';
import { CIPHERS as TABLE } from '@lab/coin/ui';
import type { Option } from '../ui/field';

/** How much of a long result is shown. Copying and downloading give all of it. */
export const MAX_SHOWN_CHARACTERS = 5000;

export const CIPHERS: Option<string>[] = TABLE.map(({ name, title }) => ({ value: name, label: title }));
export const LANGUAGES: Option<string>[] = LANGUAGE_CODES.map((code) => ({ value: code, label: languageName(code) }));

export function orAny(options: Option<string>[]): Option<string>[] {
  return [{ value: '', label: 'Any' }, ...options];
}
