export { type MergeOptions, mergeSearchResults } from './search/merge';
export type { SearchOptions } from './search/options';
export type { SoupRange } from './search/ranges';
export { isRareObject } from './search/rarity';
export type { SearchEntry, SearchResult } from './search/result';
export { formatSearchResult, parseSearchResult } from './search/result-file';
export { searchingSoups, searchSoups } from './search/search';
export { type SeededSoupOptions, seededSoup } from './search/seeded-soup';
export { SharedSearch } from './search/shared-search';
