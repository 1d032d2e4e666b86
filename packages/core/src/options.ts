// The parts of the valibot schemas for options and arguments. A schema's message completes "NAME must be…".
import * as v from 'valibot';
import { checkObject, describeValue } from './checks';
import { type LabError, ValueError } from './errors';
import type { WorkOptions } from './work';

/** A schema for each option. The compiler refuses a table that misses one, or that lets a wrong type through. */
export type OptionSchemas<Options> = {
  [Name in keyof Options]-?: v.GenericSchema<unknown, Options[Name] | undefined>;
};

export const text: v.GenericSchema<unknown, string> = v.string('a string');
export const number: v.GenericSchema<unknown, number> = v.number('a number');
export const flag: v.GenericSchema<unknown, boolean> = v.boolean('true or false');

/** Any value that passes a test. */
export function satisfying<Value>(
  holds: (value: unknown) => boolean,
  expected: string,
): v.GenericSchema<unknown, Value> {
  return v.custom<Value>(holds, expected);
}

export function callback<Callback>(): v.GenericSchema<unknown, Callback> {
  return satisfying((value) => typeof value === 'function', 'a function');
}

export function oneOf<const Name extends string>(names: readonly Name[]): v.GenericSchema<unknown, Name> {
  return v.picklist(names, `one of ${names.join(', ')}`);
}

function describeWholeNumbers(least: number, most: number): string {
  if (most < Infinity) return `a whole number from ${least} to the limit of ${most}`;
  return least > -Infinity ? `a whole number of ${least} or more` : 'a whole number';
}

export function wholeNumber(least: number = -Infinity, most: number = Infinity): v.GenericSchema<unknown, number> {
  const expected = describeWholeNumbers(least, most);
  return v.pipe(v.number(expected), v.integer(expected), v.minValue(least, expected), v.maxValue(most, expected));
}

/** A whole number that may also be a bigint. */
export function vastNumber(least: number, most: number = Infinity): v.GenericSchema<unknown, number | bigint> {
  const isWhole = (value: unknown): value is number | bigint => typeof value === 'bigint' || Number.isInteger(value);
  return satisfying((value) => isWhole(value) && value >= least && value <= most, describeWholeNumbers(least, most));
}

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

/**
 * Makes the function that checks one type of options, and returns those that are given. An option that is undefined or
 * null is left out, unless it is `required`. So is one that the type does not have. The error names the option.
 */
export function optionsParser<Options extends object>(
  schemas: OptionSchemas<Options>,
  required: readonly (keyof Options)[] = [],
): (options: Options) => Options {
  const names = Object.keys(schemas) as (keyof Options & string)[];
  return (options: Options): Options => {
    checkObject('options', options);
    const parsed = {} as Options;
    for (const option of names) {
      const given = options[option];
      if ((given === undefined || given === null) && !required.includes(option)) continue;
      const refusal = (fault: string): ValueError => new ValueError(`the option ${fault}`, { option });
      parsed[option] = conform(option, schemas[option], given, refusal) as Options[typeof option];
    }
    return parsed;
  };
}

export const WORK_OPTIONS: OptionSchemas<WorkOptions> = {
  onProgress: callback(),
  signal: satisfying((signal) => typeof (signal as AbortSignal).throwIfAborted === 'function', 'an AbortSignal'),
};
