// Writes what the command's flags need of the table of ciphers as plain data, so that `--help` loads no cipher.
import { writeFileSync } from 'node:fs';
import { CIPHER_NAMES, CIPHERS, KEY_PARTS, USUAL_CIPHERS } from '../src/keys/table';
import { LANGUAGE_CODES } from '../src/language/model';
import { KINDS } from '../src/notations/ciphertext';

const parts = KEY_PARTS.map((name) => {
  const takers = CIPHERS.filter(({ fields }) => fields[name]);
  const { type, help } = takers[0].fields[name] ?? {};
  return { name, type, help, ciphers: takers.map((cipher) => cipher.name) };
});
const catalogue = {
  ciphers: CIPHER_NAMES,
  printedCiphers: CIPHERS.filter(({ notation }) => notation.hidesOnlyLetters).map(({ name }) => name),
  usualCiphers: USUAL_CIPHERS,
  parts,
  kinds: KINDS,
  languages: LANGUAGE_CODES,
};
const lines = [
  '// Made by scripts/write-catalogue.ts.',
  `export const CATALOGUE = ${JSON.stringify(catalogue)} as const;`,
];
writeFileSync('src/catalogue.generated.ts', `${lines.join('\n')}\n`);
