// An error loses all but its message on the way out of a worker, so one that belongs beside a field is sent as a result.
import { LabError } from '@lab/core';
import { messageOf } from '../ui/message-of';

/** What a job made of a form: its value with the package's notices, or else what is wrong with a field. */
export interface Checked<Value, Field extends string> {
  value?: Value & { notices: string[] };
  faults: Partial<Record<Field, string>>;
}

/** Runs a step whose complaints are about one field. */
export function blaming<Value>(field: string, step: () => Value): Value {
  try {
    return step();
  } catch (error) {
    throw error instanceof LabError ? Object.assign(error, { option: field }) : error;
  }
}

/** Runs a job on a form. A complaint goes to the field that has the name of its option, or else to the usual one. */
export async function checking<Value extends object, Field extends string>(
  form: object,
  usualField: Field | ((error: LabError) => Field),
  job: (onNotice: (message: string) => void) => Value | Promise<Value>,
): Promise<Checked<Value, Field>> {
  const notices: string[] = [];
  try {
    return { value: { ...(await job((message) => void notices.push(message))), notices }, faults: {} };
  } catch (error) {
    if (!(error instanceof LabError)) throw error;
    const usual = typeof usualField === 'string' ? usualField : usualField(error);
    const field = error.option && error.option in form ? error.option : usual;
    return { faults: { [field]: messageOf(error) } as Checked<Value, Field>['faults'] };
  }
}
