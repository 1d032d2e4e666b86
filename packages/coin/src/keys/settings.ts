// The numbers and words from which a cipher makes its key.
import { type RandomSource, ValueError } from '@lab/core';
import { type OptionSchemas, oneOf, optionsParser } from '@lab/core/options';
import { CIPHER_LETTERS, SPANISH_LETTERS } from '../notations/letters/letter-table';
import { checkLanguage, type LanguageCode } from './language-codes';
import {
  CIPHER_NAMES,
  CIPHERS,
  type CipherKey,
  cipherNamed,
  KEY_PARTS,
  type KeyPart,
  type KeySettings,
  keyPartsOf,
} from './table';

const parseCipher = optionsParser<Pick<KeySettings, 'cipher'>>({ cipher: oneOf(CIPHER_NAMES) }, ['cipher']);

/** The letters that a language's ciphers work on. */
export function alphabetFor(language: LanguageCode = 'en'): string {
  checkLanguage(language);
  return language === 'es' ? SPANISH_LETTERS : CIPHER_LETTERS;
}

/** The settings in their usual form. Throws if they hold a part that the cipher has no use for. */
function parseSettings(given: KeySettings, alphabet: string): KeySettings {
  const { cipher } = parseCipher(given);
  const { fields } = cipherNamed(cipher);
  for (const option of KEY_PARTS.filter((part) => !fields[part] && (given[part] ?? null) !== null)) {
    const takers = CIPHERS.filter((each) => each.fields[option]).map(({ name }) => name);
    throw new ValueError(
      `the option ${option} is for the cipher ${takers.join(', ').replace(/, (?!.*,)/, ' or ')}, not for ${cipher}`,
      {
        option,
      },
    );
  }
  const schemas = Object.fromEntries(Object.entries(fields).map(([part, { schema }]) => [part, schema(alphabet)]));
  const parseParts = optionsParser(schemas as OptionSchemas<Omit<KeySettings, 'cipher'>>);
  return { cipher, ...parseParts(given) };
}

/** The settings with each missing part drawn at random. */
export function drawSettings(given: KeySettings, alphabet: string, random: RandomSource): KeySettings {
  const settings = parseSettings(given, alphabet);
  for (const [part, { draw }] of Object.entries(cipherNamed(settings.cipher).fields)) {
    if (draw && settings[part as KeyPart] === undefined)
      Object.assign(settings, { [part]: draw(random, alphabet, settings) });
  }
  return settings;
}

/** The key that some settings give in full, or `undefined` if any of it would have to be drawn at random. Under `es` it has 27 letters. */
export function keyFromSettings(given: KeySettings, language?: LanguageCode): CipherKey | undefined {
  const alphabet = alphabetFor(language);
  const settings = parseSettings(given, alphabet);
  const { fields, isDrawn, keyOf } = cipherNamed(settings.cipher);
  const isOpen = isDrawn || KEY_PARTS.some((part) => fields[part]?.draw && settings[part] === undefined);
  return isOpen ? undefined : keyOf(settings, alphabet);
}

/** The parts of its cipher's key that a result or a key has, without its other fields. */
export function partsIn(settings: KeySettings): Omit<KeySettings, 'cipher'> {
  const given = keyPartsOf(settings.cipher).filter((part) => settings[part] !== undefined);
  return Object.fromEntries(given.map((part) => [part, settings[part]]));
}

/** Settings as a person reads them, such as `Caesar, shift 3`. */
export function describeSettings(settings: KeySettings): string {
  const parts = Object.entries(partsIn(settings)).map((entry) => entry.join(' '));
  return [cipherNamed(settings.cipher).title, ...parts].join(', ');
}
