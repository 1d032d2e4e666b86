import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOVES, ORIENTATIONS } from '../algebra/orientation';
import { builtInPattern } from '../built-in/built-in';
import { Cells } from '../cells/cells';
import { parsePattern } from '../formats/parse';
import { Simulation } from '../simulation/simulation';
import { Editor } from './editor';

const at = (x, y) => ({ x: BigInt(x), y: BigInt(y) });
const listed = ({ cells }) => [...cells].map((cell) => cell.join());
const editorOf = (cells, rule = 'B3/S23') =>
  new Editor({ cells: Cells.from(cells), rule, generation: 0n, comments: [] });

function reach(editor, generation) {
  editor.goTo(generation);
  while (editor.isBusy) editor.work();
  return editor.pattern;
}

test('a stroke has no gaps, takes any state of the rule, and is exact far from the origin', () => {
  const editor = editorOf([], 'WireWorld');
  const far = 10n ** 30n;
  editor.draw([at(far, 0), at(far + 4n, 2)], 3);
  editor.draw([at(far + 2n, 1)], 1);
  editor.draw([at(far, 0)], 0);
  expect(listed(editor.pattern)).toEqual([`${far + 1n},1,3`, `${far + 2n},1,1`, `${far + 3n},2,3`, `${far + 4n},2,3`]);
  expect(() => editor.draw([at(0, 0)], 4)).toThrow('WireWorld has no state 4');
  expect(() => editor.draw([at(0, 0), at(far, 0)], 1)).toThrow('at most 1,000,000 cells');
});

test('a stroke ends at the edge of a bounded grid, and an edit that changes nothing is no step', () => {
  const editor = editorOf([], 'B3/S23:P4,4');
  editor.draw([at(9, 9)], 1);
  editor.draw([at(0, 0)], 0);
  expect(editor.canUndo).toBe(false);
  editor.draw([at(0, 0), at(9, 0)], 1);
  expect(listed(editor.pattern)).toEqual(['0,0,1', '1,0,1']);
});

test('a gesture is undone as one, and a new edit ends what could be redone', () => {
  const editor = editorOf([]);
  editor.beginGesture();
  for (const x of [0, 1, 2]) editor.draw([at(x, 0)], 1);
  editor.endGesture();
  editor.draw([at(5, 5)], 1);
  editor.undo();
  expect(editor.pattern.cells.population).toBe(3n);
  editor.undo();
  expect([editor.pattern.cells.population, editor.canUndo]).toEqual([0n, false]);
  editor.redo();
  editor.draw([at(7, 7)], 1);
  expect([editor.pattern.cells.population, editor.canRedo]).toEqual([4n, false]);
});

test('an edit is the new start, and undoing it brings the earlier generations back', () => {
  const acorn = builtInPattern('acorn');
  const after = (generations) => listed(new Simulation(acorn).advance(generations).pattern);
  const editor = new Editor(acorn);
  reach(editor, 100);
  editor.draw([at(500, 500)], 1);
  expect(reach(editor, 0).generation).toBe(100n);
  editor.undo();
  for (const generation of [100, 130, 120, 99, 0, 5])
    expect(listed(reach(editor, generation))).toEqual(after(generation));
});

test('it reaches generation 10^12 and steps back from there', () => {
  const editor = new Editor(builtInPattern('glider'));
  expect(reach(editor, 10n ** 12n).cells.bounds.x).toBe(250_000_000_000n);
  expect(reach(editor, 10n ** 12n - 4n).cells.bounds.x).toBe(249_999_999_999n);
});

test('a selection passes over other cells without harming them, until it is put down', () => {
  const editor = editorOf([
    [0, 0],
    [2, 0],
  ]);
  editor.select({ x: 0, y: 0, width: 1, height: 1 });
  editor.moveSelection(2, 0);
  expect(listed(editor.selected)).toEqual(['2,0,1']);
  editor.moveSelection(2, 0);
  expect(listed(editor.pattern)).toEqual(['2,0,1', '4,0,1']);
  editor.select(null);
  editor.select({ x: 1, y: -1, width: 2, height: 3 });
  editor.eraseSelection();
  expect(listed(editor.pattern)).toEqual(['4,0,1']);
});

test('a selection turns as its cells do one by one, and four quarter turns change nothing', () => {
  const side = fc.integer({ min: 1, max: 40 });
  const places = fc.uniqueArray(fc.tuple(fc.nat(39), fc.nat(39)), { selector: String, maxLength: 30 });
  fc.assert(
    fc.property(places, side, side, fc.constantFrom(...ORIENTATIONS), (all, width, height, orientation) => {
      const cells = all.filter(([x, y]) => x < width && y < height).map(([x, y], index) => [x, y, 1 + (index % 3)]);
      const editor = editorOf(cells, 'WireWorld');
      const before = listed(editor.pattern);
      editor.select({ x: 0, y: 0, width, height });
      for (let turns = 0; turns < 4; turns++) editor.turnSelection('rotate 90');
      expect(listed(editor.pattern)).toEqual(before);

      editor.turnSelection(orientation);
      const area = editor.selection;
      const { swaps, negatesX, negatesY } = MOVES[orientation];
      const expected = cells.map(([x, y, state]) => {
        const [across, down] = (swaps ? [y, x] : [x, y]).map(BigInt);
        return [
          area.x + (negatesX ? area.width - 1n - across : across),
          area.y + (negatesY ? area.height - 1n - down : down),
          state,
        ];
      });
      expect(listed(editor.pattern)).toEqual(listed({ cells: Cells.from(expected) }));
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a selection stops at the edge of a grid, and is not turned off it', () => {
  const editor = new Editor(parsePattern('x = 5, y = 1, rule = B3/S23:P8,3\n5o!'));
  editor.select(editor.pattern.cells.bounds);
  editor.moveSelection(100, -100);
  expect(editor.pattern.cells.bounds).toEqual({ ...at(-1, -1), width: 5n, height: 1n });
  expect(() => editor.turnSelection('rotate 90')).toThrow('1x5 cells do not fit a grid of 8x3');
  expect(editor.pattern.cells.population).toBe(5n);
});

test('a pattern that is added takes the rule, and is selected', () => {
  const editor = editorOf([[0, 0]], 'B36/S23');
  const notices = [];
  editor.insert(parsePattern('x = 3, y = 1, rule = WireWorld\nABC!'), at(10, 10), {
    onNotice: (text) => notices.push(text),
  });
  expect(listed(editor.pattern)).toEqual(['0,0,1', '9,10,1', '10,10,1', '11,10,1']);
  expect(editor.selection).toEqual({ ...at(9, 10), width: 3n, height: 1n });
  expect(notices).toEqual(['states that B36/S23 does not have were read as state 1']);
});

test('the rule and the grid change apart from each other, and a refusal changes nothing', () => {
  const editor = new Editor(builtInPattern('glider'));
  editor.setGrid({ topology: 'torus', width: 8, height: 6 });
  editor.setRule('HighLife');
  expect(editor.rule).toMatchObject({ text: 'B36/S23:T8,6', name: 'B36/S23' });
  expect(() => editor.setGrid({ topology: 'plane', width: 2, height: 2 })).toThrow('does not fit');
  expect(() => editor.setRule('B9')).toThrow('is not a rule');
  expect(() => editor.setRule(' ')).toThrow('the rule is empty');
  editor.setGrid(null);
  expect([editor.pattern.rule, listed(editor.pattern)]).toEqual(['B36/S23', listed(builtInPattern('glider'))]);
});

test('a rule file stays with the pattern, and a newer one of its name replaces it', () => {
  const table = (result) => `@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n100${result}\n`;
  const editor = editorOf([[0, 0]]);
  editor.setRule('Fade', { findRuleFile: () => table(2) });
  editor.setGrid({ topology: 'torus', width: 4, height: 4 });
  expect(listed(reach(editor, 1))).toEqual(['0,0,2']);
  reach(editor, 0);
  editor.setRule('Fade', { findRuleFile: () => table(0) });
  expect(listed(reach(editor, 1))).toEqual([]);
});

test('a selection ends when time moves or its cells are erased, so what is saved is never an empty box', () => {
  const editor = new Editor(parsePattern('bo$2bo$3o8$2o$2o!'));
  editor.select({ x: 0, y: 0, width: 3, height: 3 });
  editor.eraseSelection();
  expect([editor.selection, editor.selected.cells.population]).toEqual([null, 4n]);
  editor.undo();
  expect(editor.selected.cells.population).toBe(5n);
  editor.goTo(20);
  while (editor.isBusy) editor.work();
  expect([editor.selection, editor.selected.cells.population]).toEqual([null, 9n]);
});
