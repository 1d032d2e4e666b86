// What an element's attributes and text say.
import { quote, ValueError } from '@lab/core';
import type { Overrides } from '@lab/life/ui/script';
import { RANGES } from '../embed/markup';
import type { Source } from './element-stage';

export const ATTRIBUTES: string[] = 'pattern src rule autoplay theme grid zoom gps step width height script'.split(' ');

const THEMES = ['light', 'dark', 'mono'] as const;

/** Each beats what the pattern's script says. */
export interface Wishes {
  rule: string | undefined;
  autoplay: boolean | undefined;
  width: number | undefined;
  height: number | undefined;
  overrides: Overrides;
}

export function wishesOf(element: Element): Wishes {
  function read<Value>(name: string, expected: string, parse: (text: string) => Value | undefined): Value | undefined {
    const text = element.getAttribute(name);
    if (text === null) return undefined;
    const value = parse(text.trim().toLowerCase());
    if (value !== undefined) return value;
    throw new ValueError(`the attribute ${name} should be ${expected}, not ${quote(text)}`, { option: name });
  }
  const number = (name: string, [least, most]: readonly [number, number]): number | undefined =>
    read(name, `a number from ${least} to ${most}`, (text) => {
      const value = Number(text.replace(/px$/, ''));
      return value >= least && value <= most ? value : undefined;
    });
  const flag = (name: string): boolean | undefined => read(name, '', (text) => text !== 'false' && text !== 'off');
  const step = number('step', RANGES.step);
  return {
    rule: element.getAttribute('rule') ?? undefined,
    autoplay: flag('autoplay'),
    width: number('width', RANGES.side),
    height: number('height', RANGES.side),
    overrides: {
      theme: read('theme', 'light, dark or mono', (text) => THEMES.find((name) => name === text)),
      grid: flag('grid'),
      zoom: number('zoom', RANGES.zoom),
      gps: number('gps', RANGES.gps),
      step: step === undefined ? undefined : BigInt(Math.round(step)),
      isIgnored: flag('script') === false,
    },
  };
}

/** Until then, the text inside a tag may be only partly there. */
export async function whenParsed(): Promise<void> {
  if (document.readyState !== 'loading') return;
  await new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve));
}

/** A blog's editor may have turned line breaks into `<br>` and `<p>`, and blanks into hard ones. */
function textOf(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return (node.nodeValue ?? '').replaceAll('\u00a0', ' ');
  const text = Array.from(node.childNodes, textOf).join('');
  return /^(BR|P|DIV)$/.test(node.nodeName) ? `${text}\n` : text;
}

/** The text without the indent of the markup round it. A `<br>` before a line break makes no empty line. */
function unindented(text: string): string {
  const lines = text.split('\n').filter((line) => line.trim());
  const indent = lines.reduce((least, line) => Math.min(least, line.search(/\S/)), Number.POSITIVE_INFINITY);
  return lines.map((line) => line.slice(indent)).join('\n');
}

async function download(src: string, signal: AbortSignal): Promise<Uint8Array> {
  const response = await fetch(src, { signal }).catch(() => {
    const cause =
      location.protocol === 'file:'
        ? 'a page on the disk may not read files, so put the pattern inside the tag'
        : 'its host cannot be reached, or does not let other sites read it';
    throw new Error(`cannot load ${src}: ${cause}`);
  });
  if (!response.ok) throw new Error(`cannot load ${src}: its host answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

export async function sourceOf(element: Element, signal: AbortSignal): Promise<Source> {
  const [src, name] = [element.getAttribute('src'), element.getAttribute('pattern')];
  if (src) return { file: await download(src, signal) };
  if (name) return { name };
  const file = unindented(textOf(element));
  if (file) return { file };
  throw new ValueError('there is no pattern: give the attribute pattern or src, or put an RLE inside the tag');
}
