import { Editor } from '@lab/life/editor';
import { type Pattern, parsePattern } from '@lab/life/ui/patterns';
import { type ProxyMarked, proxy } from 'comlink';
import type { Frame } from '../frame';
import { Stage } from '../stage/stage';
import { Hand } from './hand';

/** A stage whose pattern can be drawn on, selected and given another rule, with undo. */
export class EditingStage extends Stage {
  /** Both are marked so that a page can call their methods in the worker. Each pattern has its own. */
  editor: Editor & ProxyMarked = proxy(new Editor(parsePattern('x = 0, y = 0\n!')));
  hand: Hand & ProxyMarked = proxy(new Hand(this.editor, this.camera));

  override frame(generations?: bigint, spare?: ArrayBuffer): Frame {
    const frame = super.frame(generations, spare);
    const { selection, canUndo, canRedo } = this.editor;
    const { cursor } = this.hand;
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

  selectAll(): void {
    this.editor.select(this.editor.pattern.cells.bounds);
  }

  deselect(): void {
    this.editor.select(null);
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

  protected override reelOf(pattern: Pattern): Editor {
    this.editor = proxy(new Editor(pattern));
    this.hand = proxy(new Hand(this.editor, this.camera));
    return this.editor;
  }

  protected override catchUp(): void {
    this.hand.catchUp();
  }
}
