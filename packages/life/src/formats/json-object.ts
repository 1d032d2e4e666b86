// A JSON object that holds a matrix or a list of cells in one of its fields, as programs save a board.
import { LabError, quote } from '@lab/core';
import { type Draft, malformed, type Notify } from '../pattern/draft';
import { coordinateListReader } from './coordinate-list';
import type { Reader } from './format';
import { jsonReader } from './json-matrix';

/** Unlike a bare matrix or list, an object is parsed whole, which takes many times its size in memory. */
const MOST_MEGABYTES = 64;
const MOST_DEPTH = 4;
const MOST_NAMED_FIELDS = 6;
/** Under such a name, even pairs of 0 and 1 are coordinates. */
const NAME_OF_PLACES = /live|living|coord|point|position/i;

type Field = [name: string, value: unknown];

function parseObject(text: string): object {
  if (text.length > MOST_MEGABYTES * 2 ** 20) {
    throw new LabError('too-large', `a JSON object is read up to ${MOST_MEGABYTES} MB; save the matrix or list alone`);
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = Number(/position (\d+)/.exec((error as Error).message)?.[1] ?? 0);
    throw malformed('the JSON is damaged or cut short', text.slice(0, position).split('\n').length);
  }
}

/** The fields of an object and of the objects within it. */
function fieldsIn(object: object, depth: number = 1): Field[] {
  return Object.entries(object).flatMap(([name, value]): Field[] => {
    const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
    return isObject && depth < MOST_DEPTH ? fieldsIn(value, depth + 1) : [[name, value]];
  });
}

/** Whether a value is a list of rows or of cells, neither of which holds anything nested. */
function holdsCells([, value]: Field): boolean {
  const isFlat = (item: unknown): boolean =>
    typeof item === 'object' && item !== null && Object.values(item).every((part) => typeof part !== 'object');
  if (!Array.isArray(value) || value.length === 0 || !value.every(isFlat)) return false;
  return Array.isArray(value[0]) || coordinateListReader.recognises(JSON.stringify(value[0]));
}

function namesOf(fields: Field[]): string {
  const names = fields.slice(0, MOST_NAMED_FIELDS).map(([name]) => quote(name));
  return names.join(', ') + (fields.length > MOST_NAMED_FIELDS ? ' and more' : '');
}

function read(text: string, notify: Notify): Draft {
  const fields = fieldsIn(parseObject(text));
  const found = fields.filter(holdsCells);
  if (found.length === 0) throw malformed('the JSON object holds no matrix of 0 and 1, and no list of cells', 1);
  if (found.length > 1) throw malformed(`the cells could be in any of ${namesOf(found)}; keep only one`, 1);
  const [[listName, list]] = found;
  // The list is read as one line, which has the number of the line where its field begins.
  const linesBefore = (name: string): string =>
    text.slice(0, Math.max(0, text.indexOf(`"${name}"`))).replace(/[^\n]+/g, '');
  const listText = linesBefore(listName) + JSON.stringify(list);
  const arePlaces = NAME_OF_PLACES.test(listName) && (list as unknown[][]).every(({ length }) => length === 2);
  const reader = arePlaces || coordinateListReader.recognises(listText) ? coordinateListReader : jsonReader;
  const draft = reader.read(listText, notify);

  const unused: Field[] = [];
  for (const [name, value] of fields) {
    const isText = typeof value === 'string';
    if (isText && /^(?:name|title)$/i.test(name)) draft.name ??= value;
    else if (isText && /^author$/i.test(name)) draft.author ??= value;
    else if (isText && /^(?:description|comment)$/i.test(name)) draft.comments.push(value);
    else if (/^generation$/i.test(name) && /^\d{1,15}$/.test(`${isText || typeof value === 'number' ? value : ''}`))
      draft.generation = BigInt(value as string);
    else if (isText && /^rule(?:s|string)?$/i.test(name)) {
      // A matrix keeps its edges, unless the rule names a grid of its own.
      draft.rule = value.includes(':') ? value : value + (/:.*/.exec(draft.rule ?? '')?.[0] ?? '');
      draft.ruleLine = linesBefore(name).length + 1;
    } else if (value !== list) unused.push([name, value]);
  }
  if (unused.length > 0) notify(`the cells were read from ${quote(listName)}, and nothing from ${namesOf(unused)}`);
  return draft;
}

export const jsonObjectReader: Reader = { recognises: (text: string): boolean => /^\s*\{\s*["}]/.test(text), read };
