// The generator beside @blex41/word-search, and the solver beside a search with indexOf.
// Usage: pnpm bench [generator|solver] [WORD_LIST]
import { readFileSync } from 'node:fs';
import { parseWordList } from '../src';
import { compareGenerators } from './generator';
import { compareSolvers } from './solver';

const [part, path = '/usr/share/dict/words'] = process.argv.slice(2);
const dictionary = parseWordList(readFileSync(path));

if (part !== 'solver') compareGenerators(dictionary);
if (part !== 'generator') compareSolvers(dictionary);
