import type { Tool } from '@lab/viewer/ui';
import { Player as ViewerPlayer } from '@lab/viewer/ui';
import { type Remote, wrap } from 'comlink';
import { NOT_LOADED, startWorker } from '../jobs/start-worker';
import type { Description, PageFrame } from './stage/frame';
import type { PageStage } from './stage/stage';

/** What the page's own controls set. */
interface Settings {
  tool: Tool;
  /** The state that is drawn. */
  pen: number;
  showsTrails: boolean;
  showsGridLines: boolean;
}

/** The viewer's player with a stage in a worker, the tool in hand, and what is known of the pattern. */
export class Player extends ViewerPlayer<Remote<PageStage>> {
  settings: Settings = { tool: 'move', pen: 1, showsTrails: true, showsGridLines: true };
  /** It is there from the first frame on. */
  description: Description | undefined;
  /** The rule files that the visitor has opened, by their names. */
  readonly ruleFiles = new Map<string, Uint8Array>();
  readonly #worker: Worker;

  constructor() {
    const worker = startWorker('life-stage');
    super(wrap<PageStage>(worker));
    this.#worker = worker;
    worker.addEventListener('error', () => this.report(NOT_LOADED));
    this.subscribe(() => {
      this.description = (this.frame as PageFrame | undefined)?.description ?? this.description;
      if (this.settings.pen >= (this.description?.states.length ?? 2)) this.settings = { ...this.settings, pen: 1 };
    });
  }

  set(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
    this.announce();
  }

  togglePlay(): void {
    if (this.isPlaying) this.pause();
    else this.play();
  }

  restart(): void {
    if (this.status) this.goTo(this.status.first);
  }

  /** Editing needs cells that hold still, so any tool but the hand pauses. */
  pick(tool: Tool): void {
    if (tool !== 'move' && this.isPlaying) this.pause();
    if (tool !== 'select') this.act((stage) => stage.deselect());
    this.report();
    this.set({ tool });
  }

  override close(): void {
    super.close();
    this.#worker.terminate();
  }
}
