// The generator beside @blex41/word-search, and the solver beside a search with indexOf.
// Also the time for a book, and a count of rude grids.
// Usage: pnpm bench [generator|solver|book] [WORD_LIST], or pnpm bench rude WORD_LIST LANGUAGE
import { readFileSync } from 'node:fs';
import { parseList } from '../src';
import { timeBooks } from './book';
import { compareGenerators } from './generator';
import { countRudeGrids } from './rude';
import { compareSolvers } from './solver';

const [part, path = '/usr/share/dict/words', language = 'en'] = process.argv.slice(2);
const dictionary = parseList(readFileSync(path)).words;

if (!part || part === 'generator') compareGenerators(dictionary);
if (!part || part === 'solver') compareSolvers(dictionary);
if (!part || part === 'book') await timeBooks(dictionary);
if (part === 'rude') countRudeGrids(dictionary, language);
