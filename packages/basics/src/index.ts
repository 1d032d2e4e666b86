export { LabError, ValueError } from '@lab/core';
export { addDicts, type Dictionary, getMostValuableKey, reverseDict } from './dictionaries';
export { average, cumulativeSums, endsSame, flattenList, sameElements } from './lists';
export { matchLength, splitAny, wordFinder, zzs } from './text';
