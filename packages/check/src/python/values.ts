// Values on their way to Python and back.
import { Dispenser, Real, Tuple, type Value } from '@lab/core/exercise';

/** A value of a type that no exercise uses, such as a set. */
class Other {
  constructor(readonly type: string) {}
}

/** As harness.py writes a value. */
export type Encoded =
  | null
  | boolean
  | number
  | string
  | Encoded[]
  | { real: string }
  | { tuple: Encoded[] }
  | { dict: [Encoded, Encoded][] }
  | { other: string };

const TOLERANCE = 1e-9;
const ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t', '\\': '\\\\', "'": "\\'" };

export function decode(value: Encoded): unknown {
  if (value === null || typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map(decode);
  if ('real' in value) return new Real(Number(value.real));
  if ('tuple' in value) return new Tuple(value.tuple.map(decode) as Value[]);
  if ('dict' in value) return new Map(value.dict.map(([key, item]) => [decode(key), decode(item)]));
  return new Other(value.other);
}

function stringLiteral(text: string): string {
  const escaped = (character: string): string =>
    ESCAPES[character] ?? `\\U${character.codePointAt(0)?.toString(16).padStart(8, '0')}`;
  return `'${text.replace(/[\\'\p{C}]/gu, escaped)}'`;
}

/** A value as Python source, which is also how a student is shown it. */
export function literal(value: unknown): string {
  if (value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value === 'string') return stringLiteral(value);
  if (Array.isArray(value)) return `[${literals(value)}]`;
  if (value instanceof Real) return Number.isInteger(value.value) ? value.value.toFixed(1) : String(value.value);
  if (value instanceof Tuple) return `(${literals(value.items)}${value.items.length === 1 ? ',' : ''})`;
  if (value instanceof Map)
    return `{${[...value].map(([key, item]) => `${literal(key)}: ${literal(item)}`).join(', ')}}`;
  if (value instanceof Dispenser) return `lambda i, values=${literal(value.lists)}: values[i].pop(0)`;
  return value instanceof Other ? `<a ${value.type}>` : String(value);
}

export function literals(values: readonly unknown[]): string {
  return values.map(literal).join(', ');
}

export function typeName(value: unknown): string {
  if (value === null) return 'None';
  if (typeof value !== 'object') return { boolean: 'bool', string: 'str' }[typeof value as string] ?? 'int';
  if (value instanceof Other) return value.type;
  if (value instanceof Real) return 'float';
  if (value instanceof Tuple) return 'tuple';
  return value instanceof Map ? 'dict' : 'list';
}

/** Whether a value is the wanted one, in type too. But an int may stand for a float, and a dict has no order. */
export function matches(wanted: Value, value: unknown): boolean {
  if (wanted instanceof Real) {
    const number = value instanceof Real ? value.value : value;
    return typeof number === 'number' && Math.abs(number - wanted.value) <= TOLERANCE;
  }
  if (wanted instanceof Tuple) return value instanceof Tuple && matches(wanted.items, value.items);
  if (Array.isArray(wanted)) {
    return (
      Array.isArray(value) && value.length === wanted.length && wanted.every((item, at) => matches(item, value[at]))
    );
  }
  if (wanted instanceof Map) {
    return (
      value instanceof Map &&
      value.size === wanted.size &&
      [...wanted].every(([key, item]) => matches(item, value.get(key)))
    );
  }
  return wanted instanceof Dispenser || wanted === value;
}
