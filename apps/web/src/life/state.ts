// What links and the browser keep of the Life world. This is a stored format.
import type { Symmetry } from '@lab/life/search';
import * as v from 'valibot';

/** The longest side of a soup that the page makes. */
export const MAX_SOUP_SIDE = 8192;

const LONGEST_TITLE = 100;

const SOUP_SIDE = v.pipe(v.number(), v.maxValue(MAX_SOUP_SIDE));

/** The package checks the name. */
const SYMMETRY = v.optional(v.custom<Symmetry>((name) => typeof name === 'string'));

const SOURCE = v.variant('kind', [
  v.object({ kind: v.literal('built-in'), name: v.string() }),
  v.object({
    kind: v.literal('soup'),
    width: SOUP_SIDE,
    height: SOUP_SIDE,
    density: v.number(),
    seed: v.number(),
    rule: v.string(),
    wrap: v.boolean(),
    symmetry: SYMMETRY,
  }),
  v.object({ kind: v.literal('searched soup'), seed: v.string(), rule: v.string(), symmetry: SYMMETRY }),
  v.object({ kind: v.literal('apgcode'), apgcode: v.string(), rule: v.string() }),
  // RLE, or Macrocell with any rule file beside it.
  v.object({
    kind: v.literal('text'),
    name: v.optional(v.string()),
    text: v.string(),
    ruleFile: v.optional(v.string()),
    /** It builds something, and plays as soon as it is opened. */
    emerges: v.optional(v.boolean()),
  }),
  v.object({ kind: v.literal('too large'), name: v.optional(v.string()) }),
]);

const STATE = v.object({
  source: SOURCE,
  /** Where the visitor paused, if that is past the pattern's own generation. */
  generation: v.optional(v.pipe(v.string(), v.regex(/^-?\d{1,1001}$/))),
  /** Text that was typed for a pattern and has not been opened yet. */
  draft: v.optional(v.string()),
  /** A census, as `lab life search` saves it. On opening it joins the visitor's own, which are kept apart. */
  search: v.optional(v.string()),
});

/** Where a pattern comes from, in as few characters as can make it again. */
export type Source = v.InferOutput<typeof SOURCE>;
export type LifeState = v.InferOutput<typeof STATE>;

export const EMPTY: Source = { kind: 'text', text: 'x = 0, y = 0\n!' };

export function readLifeState(data: unknown): LifeState {
  return v.parse(STATE, data);
}

/** A built-in name as words, such as "Gosper glider gun" or "Sidecar on HWSS". */
export function spokenName(name: string): string {
  return name.replace(/\b[lmh]wss\b|^./g, (start) => start.toUpperCase()).replaceAll('-', ' ');
}

export function titleOf(source: Source): string {
  switch (source.kind) {
    case 'built-in':
      return spokenName(source.name);
    case 'soup':
      return `Soup of ${source.width}×${source.height}, seed ${source.seed}`;
    case 'searched soup':
      return `Soup ${source.seed}`;
    case 'apgcode':
      return source.apgcode.slice(0, LONGEST_TITLE);
    default:
      return source.name?.slice(0, LONGEST_TITLE) || 'Your pattern';
  }
}
