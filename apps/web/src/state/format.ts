import { LabError } from '@lab/core';

/** How a world's work is kept in links and in the browser. A state is plain data that JSON can hold. */
export interface StateFormat<State> {
  /** Goes up by one when the state's shape changes. `read` must go on reading every earlier version. */
  version: number;
  /** What a first visit opens on. */
  example(): State;
  /** Checks data from a link or from storage, which anyone may have written. Throws if it is no state. */
  read(data: unknown, version: number): State;
  /** A few words that tell this work from others in the list of recent work. */
  title(state: State): string;
  /** The fields that only say where the visitor is looking, such as a tab. A change of these alone is no edit. */
  viewFields?: readonly string[];
  /** Whether this is what a link for students opens. Such a link leads back to the work that was done on it. */
  isHandout?(state: State): boolean;
}

/** A state as it is stored: not yet checked, and with the version that wrote it. */
export interface Versioned {
  version: number;
  data: unknown;
}

/** A state without its `viewFields`. */
export function workIn<State>(format: StateFormat<State>, state: State | undefined): Record<string, unknown> {
  return Object.fromEntries(Object.entries(state ?? {}).filter(([field]) => !format.viewFields?.includes(field)));
}

/** A field counts as unchanged only if it holds the very same value. */
export function isEdit<State>(format: StateFormat<State>, before: State, after: State): boolean {
  const [old, now] = [workIn(format, before), workIn(format, after)];
  return Object.keys({ ...old, ...now }).some((field) => old[field] !== now[field]);
}

/** The state in stored data. `source` opens the message if there is none, as in "This link". */
export function readState<State>(
  format: Pick<StateFormat<State>, 'version' | 'read'>,
  { version, data }: Versioned,
  source: string,
): State {
  if (version > format.version) {
    const advice = 'Close every tab of this site and open it again to get the latest.';
    throw new LabError('newer-version', `${source} was made by a newer version of Lab. ${advice}`);
  }
  try {
    return format.read(data, version);
  } catch (cause) {
    const reason = cause instanceof LabError ? `: ${cause.message.replace(/\.$/, '')}` : '';
    throw new LabError('damaged-state', `${source} is damaged${reason}.`, { cause });
  }
}
