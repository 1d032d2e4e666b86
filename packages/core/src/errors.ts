const BRAND: unique symbol = Symbol.for('lab.error');

export interface LabErrorOptions {
  /** The line of the file at fault, counted from 1. It also opens the message. */
  line?: number;
  /** The option at fault, as the options' type names it. */
  option?: string;
  cause?: unknown;
}

/** Bad input or a job that cannot be done: a stable `code` for programs and a sentence for people. */
export class LabError extends Error {
  override name: string = 'LabError';
  readonly code: string;
  readonly line: number | undefined;
  /** The option at fault, if another value of it would mend the error. */
  readonly option: string | undefined;

  constructor(code: string, message: string, { line, option, cause }: LabErrorOptions = {}) {
    super(line === undefined ? message : `line ${line}: ${message}`, cause === undefined ? undefined : { cause });
    this.code = code;
    this.line = line;
    this.option = option;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** Each package bundles its own copy of this class, so the copies recognise each other by a brand. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: `this` tells a subclass from the base class.
    if (this !== LabError) return Function.prototype[Symbol.hasInstance].call(this, value);
    return typeof value === 'object' && value !== null && BRAND in value;
  }
}

/** An argument of the right type and the wrong value, under the name that the classroom exercises use. */
export class ValueError extends LabError {
  override name: string = 'ValueError';

  constructor(message: string, options?: LabErrorOptions) {
    super('invalid-value', message, options);
  }
}

/** A piece of the user's input, quoted and cut short for a message. */
export function quote(text: string, maxLength: number = 40): string {
  // A character takes two UTF-16 units at most, so this much is enough to tell whether the text is too long.
  const characters = [...String(text).slice(0, 2 * maxLength + 1)];
  if (characters.length <= maxLength) return JSON.stringify(text);
  return JSON.stringify(`${characters.slice(0, maxLength).join('')}…`);
}
