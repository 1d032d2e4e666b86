// Builds the English model. docs/coin-cracking.md names the sources and gives the command.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { zipSync } from 'fflate';
import { trainLetters } from './training/letters';
import { readCorpus, readDictionary, readSpeeches, readSpokenWords } from './training/sources';
import { trainWords, type WordList } from './training/words';

const MAX_BYTES = 6_000_000;

function wordLists(modules: string): WordList[] {
  // Flattened, because common words are less dominant in new pairs than in running text.
  const spoken = [...readSpokenWords(modules)].map(([word, count]): [string, number] => [word, count ** 0.75]);
  return [
    { weights: new Map(spoken), share: 0.2 },
    { weights: readDictionary(modules), share: 0.03 },
  ];
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { output: { type: 'string', default: 'model/english.zip' }, 'hold-out': { type: 'string' } },
});
const [corpus, modules] = positionals;
if (!corpus) throw new Error('usage: train-model CORPUS.tar.xz [NODE_MODULES] [--output FILE] [--hold-out REGEXP]');

const texts: string[] = [...readCorpus(corpus), ...(modules ? readSpeeches(modules) : [])]
  .filter(({ name }) => !values['hold-out'] || !new RegExp(values['hold-out']).test(name))
  .map(({ text }) => text);
const [tokens, wordFiles] = trainWords(texts, modules ? wordLists(modules) : []);
const words: string[] = tokens.filter((token) => /^[a-z]+$/.test(token));
// The letter models read the vocabulary too, so that they have met the words that no novel uses.
const running: string[] = [...texts, words.join(' ')];
const files: Record<string, Uint8Array> = {
  ...wordFiles,
  ...trainLetters('spaced', running),
  ...trainLetters(
    'unspaced',
    running.map((text) => text.replace(/[^a-z]+/g, '')),
  ),
  ...trainLetters(
    'spelling',
    words.map((word) => ` ${word} `),
  ),
};
// A fixed date makes the same sources give the same bytes.
const archive: Uint8Array = zipSync(files, { level: 9, mtime: new Date(2000, 0, 1) });
if (archive.length > MAX_BYTES) throw new Error(`the model takes ${archive.length} bytes; the limit is ${MAX_BYTES}`);
writeFileSync(values.output, archive);
console.log(`${values.output}: ${tokens.length} tokens, ${archive.length} bytes`);
