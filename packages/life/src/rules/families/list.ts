import type { RuleFamily } from '../family';
import { classics } from './classics/classics';
import { lifeLike } from './life-like/life-like';
import { mapFamily } from './map';
import { marked } from './marked/marked';
import { ranged } from './ranged/ranged';
import { vonNeumann } from './von-neumann/von-neumann';
import { wolfram } from './wolfram';

/** The first family that recognises a spelling reads it. A spelling that none recognises names a rule file. */
export const FAMILIES: readonly RuleFamily[] = [marked, mapFamily, wolfram, ranged, vonNeumann, classics, lifeLike];
