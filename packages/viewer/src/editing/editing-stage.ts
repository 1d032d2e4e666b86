import { Editor, type Point } from '@lab/life/editor';
import { type Orientation, type Pattern, parsePattern } from '@lab/life/ui/patterns';
import type { Frame } from '../frame';
import { Stage } from '../stage/stage';
import { Hand, type Tool } from './hand';

/** A stage whose pattern can be drawn on, selected and given another rule, with undo. */
export class EditingStage extends Stage {
  protected editor: Editor = new Editor(parsePattern('x = 0, y = 0\n!'));
  #hand: Hand = new Hand(this.editor, this.camera);

  override frame(generations?: bigint, spare?: ArrayBuffer): Frame {
    const frame = super.frame(generations, spare);
    const { selection, canUndo, canRedo } = this.editor;
    const { cursor } = this.#hand;
    frame.selection = selection && this.boxOf(selection);
    frame.cursor = cursor && this.boxOf({ ...cursor, width: 1n, height: 1n });
    frame.status = { ...frame.status, selection, cursor, canUndo, canRedo };
    return frame;
  }

  /** With a selection, only that is followed. The selection then ends, since the ship flies out of it. */
  override follow(): void {
    const { selection, selected, start } = this.editor;
    if (!selection) {
      super.follow();
      return;
    }
    this.follower.begin(selected, start, (isShip) => {
      if (isShip) this.deselect();
      return isShip ? undefined : 'the selection is not a ship';
    });
  }

  toggleFollow(): void {
    if (this.follower.status === 'off') this.follow();
    else this.stopFollowing();
  }

  press(point: Point, tool: Tool, pen: number): void {
    this.#hand.press(point, tool, pen);
  }

  drag(point: Point): void {
    this.#hand.drag(point);
  }

  release(): void {
    this.#hand.release();
  }

  abandon(): void {
    this.#hand.abandon();
  }

  arrow(direction: Point, tool: Tool, pen: number, withShift: boolean): void {
    this.#hand.arrow(direction, tool, pen, withShift);
  }

  tap(tool: Tool, pen: number): void {
    this.#hand.tap(tool, pen);
  }

  selectAll(): void {
    this.editor.select(this.editor.pattern.cells.bounds);
  }

  deselect(): void {
    this.editor.select(null);
  }

  turnSelection(orientation: Orientation): void {
    this.editor.turnSelection(orientation);
  }

  eraseSelection(): void {
    this.editor.eraseSelection();
  }

  /** Lays a copy of the selected cells to the right of them. */
  duplicateSelection(): void {
    const { selected } = this.editor;
    const { bounds } = selected.cells;
    if (!bounds) return;
    const { x, y, width, height } = bounds;
    this.editor.insert(selected, { x: x + width + 2n + width / 2n, y: y + height / 2n });
  }

  /** Lays a pattern in the middle of the screen, selected. Gives what had to be assumed. */
  insert(pattern: Pattern): string[] {
    const notices: string[] = [];
    const middle = this.camera.placeAt(this.camera.middle);
    this.editor.insert(pattern, middle, {
      onNotice: (notice) => notices.push(notice),
    });
    return notices;
  }

  /** Gives what had to be assumed. */
  setRule(rule: string, ruleFiles: Map<string, Uint8Array>): string[] {
    const notices: string[] = [];
    const { grid } = this.editor.rule;
    this.editor.setRule(rule, {
      findRuleFile: (name) => ruleFiles.get(name),
      onNotice: (notice) => notices.push(notice),
    });
    if (JSON.stringify(grid) !== JSON.stringify(this.editor.rule.grid)) this.fit();
    return notices;
  }

  setGrid(grid: Parameters<Editor['setGrid']>[0]): void {
    this.editor.setGrid(grid);
    this.fit();
  }

  undo(): void {
    this.editor.undo();
  }

  redo(): void {
    this.editor.redo();
  }

  protected get isDragging(): boolean {
    return this.#hand.isDragging;
  }

  protected override reelOf(pattern: Pattern): Editor {
    this.editor = new Editor(pattern);
    this.#hand = new Hand(this.editor, this.camera);
    return this.editor;
  }

  protected override catchUp(): void {
    this.#hand.catchUp();
  }
}
