// `JSON.stringify` writes a `Map` as `{}`, which would lose a key in silence.

export const KEY_FORMAT: string = 'lab-coin-key';
export const KEY_VERSION: number = 1;

/** The method is not enumerable, so the value can still be compared, and posted to a worker. */
function withJson<Value extends object>(value: Value, toJSON: () => object): Value {
  return Object.defineProperty(value, 'toJSON', { value: toJSON, configurable: true });
}

/** Makes `JSON.stringify` write a map as an object. */
export function storableMap<Table extends Map<string, string>>(table: Table): Table {
  return withJson(table, () => Object.fromEntries(table));
}

/** Makes `JSON.stringify` write a key as a key file. */
export function storableKey<Key extends object>(key: Key): Key {
  for (const field of Object.values(key)) {
    if (field instanceof Map) storableMap(field);
  }
  return withJson(key, () => ({ format: KEY_FORMAT, version: KEY_VERSION, ...key }));
}
