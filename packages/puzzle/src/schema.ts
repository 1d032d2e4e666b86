// The parts of this package's valibot schemas. As in those of options, a message completes "NAME must be…".
import { describeValue, type LabError, ValueError } from '@lab/core';
import * as v from 'valibot';

export const number: v.GenericSchema<unknown, number> = v.number('a number');

export function listOf<Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, Item[]> {
  return v.array(item, 'an array');
}

export function fields<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.ObjectSchema<Entries, v.ErrorMessage<v.ObjectIssue>> {
  return v.object(entries, ({ path }) => (path ? 'given' : 'an object'));
}

/** What a schema makes of a value. The error names the part at fault, as in `puzzle.words[2]`. */
export function conform<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  value: unknown,
  refusal: (fault: string) => LabError = (fault: string): LabError => new ValueError(fault),
): Value {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path = [], message, input }] = result.issues;
  const steps = path.map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  throw refusal(`${name}${steps.join('')} must be ${message}, not ${describeValue(input)}`);
}
