// Life 1.05 (blocks of drawn rows) and Life 1.06 (a cell a line). As in Golly, one reader takes both.
import { quote } from '@lab/core';
import { MAX_COORDINATE } from '../cells/builder';
import { Cells } from '../cells/cells';
import { rowsOfRuns } from '../cells/runs';
import { type Draft, malformed, type Notify } from '../pattern/draft';
import type { ParsedPattern } from '../pattern/pattern';
import { builderFor, type Reader, type Writer } from './format';
import { positionsInGolly } from './golly-limits';
import { firstLine, linesOf } from './lines';
import { addDrawnRow, inChunks, type Symbols } from './picture-rows';
import { addRemark, remarkLines, ruleAfterMark } from './remarks';
import { checkListable, enormous } from './size-limits';

const SYMBOLS: Symbols = { live: '*Oo', dead: '.', expected: 'is not a Life 1.05 cell, which is "." or "*"' };
/** A remark may follow the two numbers, but a third number may not. */
const COORDINATES = /^([+-]?\d+)\s+([+-]?\d+)(?:$|\s*[#;(]|\s+[^\s\d+.-])/;
const BARE_COORDINATES = /^[+-]?\d+\s+[+-]?\d+$/;
const SIGNATURE = /^#(\s*Life\s*1\.0|Life$)/i;

function recognises(text: string): boolean {
  if (SIGNATURE.test(firstLine(text))) return true;
  const content = firstLine(text, '#');
  if (/^[.*]+$/.test(content)) return /^[ \t]*#P([ \t\d-]|$)/m.test(text);
  // Pairs of nothing but 0 and 1 are a matrix.
  return BARE_COORDINATES.test(content) && /^[^#\n]*([-+2-9]|\d\d)/m.test(text);
}

/** `#R` gives the rule, and a bare `#N` says that it is Life. */
function readComment(draft: Omit<Draft, 'cells'>, content: string, line: number): void {
  const rule = content[1] === 'R' ? ruleAfterMark(content) : undefined;
  if (rule !== undefined || content === '#N') {
    Object.assign(draft, { rule, ruleLine: line });
  } else if (!SIGNATURE.test(content)) {
    const [, letter, rest] = /^#([A-Z](?![a-z]))?\s?(.*)/s.exec(content) as RegExpExecArray;
    addRemark(draft, letter === 'N' ? `Name: ${rest}` : rest);
  }
}

function read(text: string, notify: Notify): Draft {
  const builder = builderFor(text);
  const draft: Omit<Draft, 'cells'> = { comments: [], isPlaced: true };
  const signature = firstLine(text);
  if (COORDINATES.test(signature)) notify('the file has no "#Life 1.06" line, but its lines were read as x and y');
  // Life 1.05 may mix drawn rows with coordinates, but a file that opens with a bare pair is a list throughout.
  const isList = signature.endsWith('1.06') || (!SIGNATURE.test(signature) && COORDINATES.test(firstLine(text, '#')));
  let x = 0;
  let y = 0;
  for (const { content, number } of linesOf(text)) {
    builder.line = number;
    if (/^#P(?![a-zA-Z])/.test(content)) {
      const corner = COORDINATES.exec(content.slice(2).trim() || '0 0');
      if (!corner) throw malformed(`${quote(content)} should give a corner, like "#P -1 4"`, number);
      x = Number(corner[1]);
      y = Number(corner[2]);
    } else if (content.startsWith('#')) {
      readComment(draft, content, number);
    } else if (/^[-+\d]/.test(content) || isList) {
      const cell = COORDINATES.exec(content);
      if (!cell) throw malformed(`${quote(content)} should be a cell's x and y, like "3 -1"`, number);
      builder.addRun(Number(cell[1]), Number(cell[2]), 1);
    } else {
      addDrawnRow(builder, content, x, y++, SYMBOLS);
    }
  }
  return { ...draft, cells: new Cells(builder.build()) };
}

function* write(pattern: ParsedPattern): Generator<string> {
  const { tree, bounds } = pattern.cells;
  yield `#Life 1.06\n${remarkLines('#D ', pattern)}`;
  if (!bounds) return;
  const left = Number(bounds.x);
  const top = Number(bounds.y);
  yield* inChunks(rowsOfRuns(tree, bounds), ({ y, runs }) => {
    let lines = '';
    for (let index = 0; index < runs.length; index += 3) {
      for (let x = runs[index]; x < runs[index] + runs[index + 1]; x++) lines += `${left + x} ${top + y}\n`;
    }
    return lines;
  });
}

export const life10xReader: Reader = { recognises, read };

export const life106Writer: Writer = {
  title: 'Life 1.06',
  extensions: ['lif', 'life'],
  keeps: { comments: true },
  troubleInGolly: positionsInGolly,
  write(pattern: ParsedPattern): Iterable<string> {
    const { bounds } = pattern.cells;
    const edges = bounds ? [bounds.x, bounds.y, bounds.x + bounds.width, bounds.y + bounds.height] : [];
    if (edges.some((edge) => Math.abs(Number(edge)) > MAX_COORDINATE)) throw enormous('Life 1.06');
    checkListable(pattern.cells, 'Life 1.06', 10n);
    return write(pattern);
  },
};
