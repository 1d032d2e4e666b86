// The stored form of a result: JSON, with a line for each range, object and unresolved seed.
import { checkTextOrBytes } from '@lab/core';
import { normalizeText } from '@lab/core/decoding';
import { mergeSearchResults } from './merge';
import type { SearchResult } from './result';
import { checkedResult, malformedResult } from './result-check';
import { readSearchRule } from './search-rule';

function formatField(value: unknown): string {
  if (!Array.isArray(value) || value.length === 0) return JSON.stringify(value);
  return `[\n${value.map((item) => `    ${JSON.stringify(item)}`).join(',\n')}\n  ]`;
}

export function formatSearchResult(result: SearchResult): string {
  const fields = Object.entries(mergeSearchResults([result]));
  return `{\n${fields.map(([name, value]) => `  "${name}": ${formatField(value)}`).join(',\n')}\n}\n`;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw malformedResult(text.trimStart().startsWith('{') ? 'its JSON is damaged or cut short' : 'it is not JSON');
  }
}

/** Reads what `formatSearchResult` wrote, or any JSON of a result. The objects get the names that are known today. */
export function parseSearchResult(input: string | Uint8Array): SearchResult {
  checkTextOrBytes('the search result', input);
  const result = checkedResult(parseJson(normalizeText(input)));
  return mergeSearchResults([{ ...result, rule: readSearchRule(result.rule).parsed.text }], { names: ['the file'] });
}
