// Life 1.05 (blocks of drawn rows) and Life 1.06 (a cell a line). As in Golly, one reader takes both.
import { quote } from '@lab/core';
import { MAX_COORDINATE } from '../cells/builder';
import { Cells } from '../cells/cells';
import { rowsOfRuns } from '../cells/runs';
import { type Draft, malformed, type Notify } from '../pattern/draft';
import type { ParsedPattern } from '../pattern/pattern';
import { builderFor, firstLine, linesOf, type Reader, type Writer } from './format';
import { addDrawnRow, inChunks, type Symbols } from './picture-rows';
import { addRemark, remarkLines } from './remarks';
import { checkListable, enormous } from './size-limits';

const SYMBOLS: Symbols = { live: '*Oo', dead: '.', expected: 'is not a Life 1.05 cell, which is "." or "*"' };
const COORDINATES = /^([+-]?\d+)\s+([+-]?\d+)$/;
const SIGNATURE = /^#\s*Life\s+1\.0/i;

function recognises(text: string): boolean {
  if (SIGNATURE.test(firstLine(text))) return true;
  const content = firstLine(text, '#');
  if (/^[.*]+$/.test(content)) return /^[ \t]*#P( |$)/m.test(text);
  // Pairs of nothing but 0 and 1 are a matrix.
  return COORDINATES.test(content) && /^[^#\n]*([-+2-9]|\d\d)/m.test(text);
}

function read(text: string, notify: Notify): Draft {
  const builder = builderFor(text);
  const draft: Omit<Draft, 'cells'> = { comments: [], isPlaced: true };
  const signature = firstLine(text);
  if (COORDINATES.test(signature)) notify('the file has no "#Life 1.06" line, but its lines were read as x and y');
  let x = 0;
  let y = 0;
  for (const line of linesOf(text)) {
    const content = line.text.trimStart();
    builder.line = line.number;
    if (content.startsWith('#')) {
      const [, letter, rest] = /^#([A-Z](?![a-z]))?\s?(.*)/s.exec(content) as RegExpExecArray;
      if (letter === 'P') {
        const corner = COORDINATES.exec(rest.trim() || '0 0');
        if (!corner) throw malformed(`${quote(content)} should give a corner, like "#P -1 4"`, line.number);
        [x, y] = [Number(corner[1]), Number(corner[2])];
      } else if (letter === 'R' || (letter === 'N' && !rest)) {
        Object.assign(draft, { rule: letter === 'R' ? rest : undefined, ruleLine: line.number });
      } else if (!SIGNATURE.test(content)) {
        addRemark(draft, letter === 'N' ? `Name: ${rest}` : rest);
      }
    } else if (/^[-+\d]/.test(content) || (content && signature.endsWith('1.06'))) {
      const cell = COORDINATES.exec(content);
      if (!cell) throw malformed(`${quote(content)} should be a cell's x and y, like "3 -1"`, line.number);
      builder.addRun(Number(cell[1]), Number(cell[2]), 1);
    } else if (content) {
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
  write(pattern: ParsedPattern): Iterable<string> {
    const { bounds } = pattern.cells;
    const edges = bounds ? [bounds.x, bounds.y, bounds.x + bounds.width, bounds.y + bounds.height] : [];
    if (edges.some((edge) => Math.abs(Number(edge)) > MAX_COORDINATE)) throw enormous('Life 1.06');
    checkListable(pattern.cells, 'Life 1.06', 10n);
    return write(pattern);
  },
};
