import type { Work } from '@lab/core';
import type { Paper } from './paper';

/** Lengths are in points, from the page's top left corner. Colours are written `#rrggbb`. */
export interface TextMark {
  kind: 'text';
  text: string;
  x: number;
  /** The baseline. */
  y: number;
  size: number;
  /** Which part of the text is at `x`. `start` is its left edge, whichever way it reads. */
  align: 'start' | 'middle' | 'end';
  color: string;
  /** Whether a character that no font has is left out, with a notice. Otherwise it is an error. */
  mayLoseCharacters?: boolean;
  /** Whether it is turned about its place to read downwards, as on a spine. Only a PDF does so. */
  isTurned?: boolean;
}

export interface PathMark {
  kind: 'path';
  /** In SVG's path notation. */
  path: string;
  stroke: string;
  width: number;
  /** Drawn faintly, so that what lies under it shows. */
  tint?: string;
  /** A solid ground, under the page's tints and lines. Only a PDF has it. */
  fill?: string;
}

export type Mark = TextMark | PathMark;

/** What is on a page, whether it is to become SVG or PDF. */
export type Page = Mark[];

/** The width of a text at size 1. */
export type Measure = (text: string) => number;

/** What a writer hands to the code that lays pages out. */
export interface Printer {
  measure: Measure;
  /** A page of a PDF may have a size of its own. */
  addPage: (page: Page, paper?: Paper) => void;
}

/** Lays out a document, page after page. The same function serves every writer. */
export type Draw = (printer: Printer) => Work<void>;

export interface Point {
  x: number;
  y: number;
}

export const INK = '#000000';
export const PENCIL = '#555555';
export const TINT_OPACITY = 0.25;

export function round(length: number): number {
  return Math.round(length * 100) / 100;
}

/** A tag for path templates, which rounds their numbers. */
export function path(parts: TemplateStringsArray, ...lengths: number[]): string {
  return String.raw(parts, ...lengths.map(round));
}

export function text(content: string, x: number, y: number, size: number, style: Partial<TextMark> = {}): TextMark {
  return { kind: 'text', text: content, x, y, size, align: 'start', color: INK, ...style };
}

export function stroke(outline: string, width: number, style: Partial<PathMark> = {}): PathMark {
  return { kind: 'path', path: outline, stroke: INK, width, ...style };
}
