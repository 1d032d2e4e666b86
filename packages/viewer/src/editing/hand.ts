import { LabError } from '@lab/core';
import { boundsBetween, type Camera, type Editor, type Place, type Point } from '@lab/life/editor';
import type { Status } from '../frame';

export type Tool = 'move' | 'draw' | 'erase' | 'select';

/** An arrow key moves the cursor by at least this many pixels, however small the cells are. */
const LEAST_KEY_STEP = 1;

/** A press on a cell of the pen's own state is `undecided`: lifted there it erases the cell, and moved on it draws. */
type Drag =
  | { name: 'undecided'; state: number; last: Place }
  | { name: 'drawing'; state: number; last: Place }
  | { name: 'selecting'; anchor: Place }
  | { name: 'carrying'; last: Place };

/** Turns what a pointer or the arrow keys do with a tool into edits. */
export class Hand {
  readonly #editor: Editor;
  readonly #camera: Camera;
  #drag: Drag | undefined;
  /** Where the pointer has been since the last frame. A large pattern is then edited once a frame, and never lags. */
  #path: Place[] = [];
  #startBeforeDrag: unknown;
  #cursor: Place | undefined;
  /** Where the keyboard's selection began. */
  #anchor: Place | undefined;

  constructor(editor: Editor, camera: Camera) {
    this.#editor = editor;
    this.#camera = camera;
  }

  get isDragging(): boolean {
    return this.#drag !== undefined;
  }

  get cursor(): Status['cursor'] {
    return this.#cursor ? { ...this.#cursor, state: this.#stateAt(this.#cursor) } : null;
  }

  press(point: Point, tool: Tool, pen: number): void {
    const place = this.#camera.placeAt(point);
    this.#cursor = undefined;
    this.#startBeforeDrag = this.#editor.start;
    if (tool !== 'select') {
      const state = tool === 'erase' ? 0 : pen;
      this.#drag = { name: this.#stateOfTap(place, tool, pen) === state ? 'drawing' : 'undecided', state, last: place };
      this.#path = [place];
    } else if (this.#isSelected(place)) {
      this.#drag = { name: 'carrying', last: place };
    } else {
      this.#editor.select(null);
      this.#drag = { name: 'selecting', anchor: place };
    }
    this.#editor.beginGesture();
  }

  drag(point: Point): void {
    if (this.#drag) this.#path.push(this.#camera.placeAt(point));
  }

  /** Makes the edits of the drag so far. */
  catchUp(): void {
    const drag = this.#drag;
    const path = this.#path.splice(0);
    const end = path.at(-1);
    if (!drag || !end) return;
    if (drag.name === 'selecting') {
      this.#editor.select(boundsBetween(drag.anchor, end));
      return;
    }
    const { last } = drag;
    const isElsewhere = ({ x, y }: Place): boolean => x !== last.x || y !== last.y;
    if (drag.name === 'carrying') {
      drag.last = end;
      if (isElsewhere(end)) this.#editor.moveSelection(end.x - last.x, end.y - last.y);
    } else if (drag.name === 'drawing' || path.some(isElsewhere)) {
      this.#drag = { name: 'drawing', state: drag.state, last: end };
      this.#editor.draw([last, ...path], drag.state);
    }
  }

  release(): void {
    try {
      this.catchUp();
      if (this.#drag?.name === 'undecided') this.#editor.draw([this.#drag.last], 0);
    } finally {
      this.#drag = undefined;
      this.#editor.endGesture();
    }
  }

  /** Takes the drag back, as when a second finger shows that the first began a pinch. */
  abandon(): void {
    if (!this.#drag) return;
    this.#path = [];
    this.#drag = undefined;
    this.#editor.endGesture();
    if (this.#editor.start !== this.#startBeforeDrag) this.#editor.undo();
  }

  /** An arrow key moves the selected cells, or else the cursor. With Shift, the cursor draws or selects as it goes. */
  arrow(direction: Point, tool: Tool, pen: number, withShift: boolean): void {
    const step = BigInt(Math.ceil(LEAST_KEY_STEP / this.#camera.cellSize));
    const [dx, dy] = [BigInt(direction.x) * step, BigInt(direction.y) * step];
    if (tool === 'select' && this.#editor.selection && !withShift) {
      this.#cursor = undefined;
      this.#editor.moveSelection(dx, dy);
      return;
    }
    const from = this.#cursorInView();
    const to = { x: from.x + dx, y: from.y + dy };
    this.#cursor = to;
    if (!this.#camera.shows(boundsBetween(to, to))) {
      this.#camera.pan(Number(dx) * this.#camera.cellSize, Number(dy) * this.#camera.cellSize);
    }
    if (!withShift) return;
    if (tool === 'select') {
      if (!this.#anchor || !this.#editor.selection || !this.#isSelected(from)) this.#anchor = from;
      this.#editor.select(boundsBetween(this.#anchor, to));
    } else {
      this.#checkCellsShow();
      this.#editor.draw([from, to], tool === 'erase' ? 0 : pen);
    }
  }

  /** Draws or erases the cell under the cursor. */
  tap(tool: Tool, pen: number): void {
    this.#cursor = this.#cursorInView();
    this.#editor.draw([this.#cursor], this.#stateOfTap(this.#cursor, tool, pen));
  }

  #cursorInView(): Place {
    const cursor = this.#cursor;
    return cursor && this.#camera.shows(boundsBetween(cursor, cursor))
      ? cursor
      : this.#camera.placeAt(this.#camera.middle);
  }

  /** A tap on a cell of the pen's own state erases it. */
  #stateOfTap(place: Place, tool: Tool, pen: number): number {
    this.#checkCellsShow();
    return tool === 'erase' || this.#stateAt(place) === pen ? 0 : pen;
  }

  #checkCellsShow(): void {
    if (this.#camera.cellSize < 1) throw new LabError('too-far', 'zoom in until single cells show, and then draw');
  }

  #stateAt(place: Place): number {
    return this.#editor.pattern.cells.window(boundsBetween(place, place))[0];
  }

  #isSelected({ x, y }: Place): boolean {
    const area = this.#editor.selection;
    return area !== null && x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
  }
}
