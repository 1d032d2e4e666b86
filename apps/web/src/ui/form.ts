// A form is an object with a text or a tick for each field, kept as it was typed.
import { capitalize } from '@lab/core';
import { boolean, type GenericSchema, object, string } from 'valibot';

type Form = Record<string, string | boolean>;

export interface Binding<Value> {
  value: Value;
  onValue(value: Value): void;
  error?: string;
}

/** Gives the properties that tie a control to a field, as in `<TextField label="Title" {...field('title')} />`. */
export type Binder<Fields> = <Name extends keyof Fields>(name: Name) => Binding<Fields[Name]>;

export function binder<Fields>(
  form: Fields,
  onForm: (form: Fields) => void,
  faults: Partial<Record<keyof Fields, string>> = {},
): Binder<Fields> {
  return (name) => ({ value: form[name], onValue: (value) => onForm({ ...form, [name]: value }), error: faults[name] });
}

/** The schema of stored forms that have the fields of this one. */
export function formLike<Fields extends Form>(example: Fields): GenericSchema<Fields> {
  const entries = Object.entries(example).map(([name, value]) => [
    name,
    typeof value === 'string' ? string() : boolean(),
  ]);
  return object(Object.fromEntries(entries)) as unknown as GenericSchema<Fields>;
}

/** Options whose labels are their values with a capital. */
export function optionsOf<Value extends string>(values: readonly Value[]): { value: Value; label: string }[] {
  return values.map((value) => ({ value, label: capitalize(value) }));
}
