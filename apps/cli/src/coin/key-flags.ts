// The flags that name a cipher and its key, made from the table of ciphers. The package checks their values.
import { choice, wholeNumberBetween } from '@lab/cli-kit';
import type { CipherName, KeySettings, LanguageCode } from '@lab/coin';
import { CATALOGUE } from '@lab/coin/ui/catalogue';
import { type Command, InvalidArgumentError, Option } from 'commander';

export type KeyFlags = Partial<KeySettings> & { language?: LanguageCode };

export const KEY_FLAGS: (keyof KeySettings)[] = ['cipher', ...CATALOGUE.parts.map(({ name }) => name)];

function parseInteger(text: string): number {
  if (/^[-+]?\d{1,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Write a whole number, such as 3 or -3.');
}

export function cipherOption(description: string, names: readonly string[] = CATALOGUE.ciphers): Option {
  return choice('--cipher <name>', description, names);
}

export function languageOption(description: string): Option {
  return new Option('--language <code>', description).choices(CATALOGUE.languages);
}

export function groupsOption(): Option {
  const option = new Option('--groups <size>', 'drop spaces and marks, and write the letters in groups');
  return option.argParser(wholeNumberBetween(1, 1e9));
}

export function withKeyFlags(command: Command, cipher: Option): Command {
  command.addOption(cipher);
  for (const { name, type, help, ciphers } of CATALOGUE.parts) {
    const option = new Option(`--${name} <${type}>`, `${ciphers.join(', ')}: ${help}`);
    command.addOption(type === 'number' ? option.argParser(parseInteger) : option);
  }
  return command;
}

export function settingsFrom(flags: KeyFlags, usual: CipherName = CATALOGUE.usualCiphers.message): KeySettings {
  return { ...Object.fromEntries(KEY_FLAGS.map((name) => [name, flags[name]])), cipher: flags.cipher ?? usual };
}
