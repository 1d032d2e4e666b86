import { directionOf } from '@lab/life/ui/direction';
import {
  listBuiltInPatterns,
  type Pattern,
  type PatternData,
  patternFromData,
  patternToData,
  Simulation,
} from '@lab/life/ui/patterns';
import { type Directions, EditingStage } from '@lab/viewer/ui';
import { patternOf, sourceOf } from '../sources';
import { EMPTY, type Source } from '../state';
import type { Description, PageFrame } from './frame';

/** The largest that cells are made, in CSS pixels, for a pattern that needs room to grow. */
const GROWING_CELL = 4;

/** The viewer's stage, which also knows where its pattern came from. A caller that has read a source gives its `data` too. */
export class PageStage extends EditingStage {
  #opened: { source: Source; start?: Pattern } = { source: EMPTY };
  /** The start that the page was last told of. */
  #described: Pattern | undefined;

  /** A ship from the library or a search is followed from the start, and gliders are watched where they build. */
  openSource(source: Source, data?: PatternData, generation?: bigint): Directions {
    const pattern = data ? patternFromData(data) : patternOf(source);
    const kind = source.kind === 'built-in' && listBuiltInPatterns().find(({ name }) => name === pattern.name)?.kind;
    const grows = kind === 'methuselah' || kind === 'infinite growth' || source.kind === 'searched soup';
    const follow = kind === 'spaceship' || source.kind === 'apgcode';
    this.show(pattern, { generation, follow, largestCell: grows ? GROWING_CELL : undefined });
    if (source.kind === 'text' && source.emerges) {
      this.camera.fit(new Simulation(pattern).advance(directionOf(pattern).stop ?? 0).pattern);
    }
    this.#opened = { source, start: this.editor.start };
    this.#described = undefined;
    return this.directions();
  }

  /** Gives what had to be assumed. */
  insertSource(source: Source, data?: PatternData): string[] {
    return this.insert(data ? patternFromData(data) : patternOf(source));
  }

  override frame(generations?: bigint, spare?: ArrayBuffer): PageFrame {
    const frame: PageFrame = super.frame(generations, spare);
    if (this.editor.start !== this.#described && !this.hand.isDragging) {
      frame.description = this.#describe();
      this.#described = this.editor.start;
    }
    return frame;
  }

  /** What a job is to work on. `chosen` is the selection, or else the generation that is shown. */
  subject(which: 'start' | 'chosen'): PatternData {
    return patternToData(this.#named(which === 'start' ? this.editor.start : this.editor.selected));
  }

  get #fileName(): string | undefined {
    const { source } = this.#opened;
    return source.kind === 'text' || source.kind === 'too large' ? source.name : undefined;
  }

  /** A file keeps its name when it is edited, but the name of a built-in pattern or a soup stands for its cells. */
  #named(pattern: Pattern): Pattern {
    const keepsName = this.editor.start === this.#opened.start || this.#fileName !== undefined;
    return keepsName ? pattern : { ...pattern, name: undefined };
  }

  #describe(): Description {
    const { start } = this.editor;
    const { name, grid } = this.editor.rule;
    const { source } = this.#opened;
    return {
      source: start === this.#opened.start ? source : sourceOf(this.#named(start), this.#fileName),
      author: start.author,
      comments: start.comments,
      rule: name,
      grid,
      states: this.styles(),
      population: start.cells.population,
    };
  }
}
