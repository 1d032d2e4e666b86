// A language is known by its code, such as `fr`. Whatever has no entry here or beside this file is as in English.
import { checkString, LabError, quote } from '@lab/core';

/** The languages that have labels, each with its name in English and its own name. */
export const LANGUAGES: readonly { code: string; name: string; ownName: string }[] = [
  { code: 'en', name: 'English', ownName: 'English' },
  { code: 'ar', name: 'Arabic', ownName: 'العربية' },
  { code: 'de', name: 'German', ownName: 'Deutsch' },
  { code: 'el', name: 'Greek', ownName: 'Ελληνικά' },
  { code: 'es', name: 'Spanish', ownName: 'Español' },
  { code: 'fr', name: 'French', ownName: 'Français' },
  { code: 'he', name: 'Hebrew', ownName: 'עברית' },
  { code: 'hi', name: 'Hindi', ownName: 'हिन्दी' },
  { code: 'it', name: 'Italian', ownName: 'Italiano' },
  { code: 'nl', name: 'Dutch', ownName: 'Nederlands' },
  { code: 'pl', name: 'Polish', ownName: 'Polski' },
  { code: 'pt', name: 'Portuguese', ownName: 'Português' },
  { code: 'ru', name: 'Russian', ownName: 'Русский' },
  { code: 'tr', name: 'Turkish', ownName: 'Türkçe' },
  { code: 'uk', name: 'Ukrainian', ownName: 'Українська' },
];

const RIGHT_TO_LEFT: string[] = ['ar', 'ckb', 'dv', 'fa', 'he', 'ps', 'sd', 'ug', 'ur', 'yi'];
/** A code, perhaps with a region or an encoding after it, as in `pt-BR` and `fr_CA.UTF-8`. */
const TAG = /^([a-z]{2,3})(?:[-_.][-\w.]*)?$/;

export function isRightToLeft(language: string | undefined): boolean {
  return language !== undefined && RIGHT_TO_LEFT.includes(language);
}

/** A language's name in English, or undefined if there is no such language. */
export function nameOf(language: string): string | undefined {
  const listed = LANGUAGES.find(({ code }) => code === language);
  return listed?.name ?? new Intl.DisplayNames('en', { type: 'language', fallback: 'none' }).of(language);
}

export function codeOf(text: string): string | undefined {
  const typed = text.trim().toLowerCase();
  const listed = LANGUAGES.find(({ name, ownName }) => typed === name.toLowerCase() || typed === ownName.toLowerCase());
  const code = listed?.code ?? TAG.exec(typed)?.[1];
  return code !== undefined && nameOf(code) ? code : undefined;
}

/** The code for any language's code or tag, or for the name of one that has labels. */
export function parseLanguage(text: string): string {
  checkString('language', text);
  const code = codeOf(text);
  if (code) return code;
  const advice = `give its code, such as ${LANGUAGES.map((language) => language.code).join(', ')}`;
  throw new LabError('bad-language', `${quote(text)} is not a language; ${advice}`, { option: 'language' });
}

/** The code for an optional `language`, of a puzzle or among options. */
export function languageOf({ language }: { language?: string }): string | undefined {
  return language ? parseLanguage(language) : undefined;
}
