import type { PatternData } from '@lab/life/ui/patterns';
import { type Remote, transfer, wrap } from 'comlink';
import { NOT_LOADED, startWorker } from '../jobs/start-worker';
import { messageOf } from '../ui/message-of';
import { generationsDue, SPEEDS, stepOf } from './speeds';
import type { Description, Frame, Status, Tool } from './stage/frame';
import type { Stage } from './stage/stage';
import type { Source } from './state';

/** What the controls set. */
export interface Settings {
  isPlaying: boolean;
  speed: number;
  tool: Tool;
  /** The state that is drawn. */
  pen: number;
  showsTrails: boolean;
  showsGridLines: boolean;
  /** What went wrong with the last thing that was tried on the screen. */
  error: string | undefined;
}

function isOnTheWay(status: Status | undefined): boolean {
  return status?.generation !== status?.target;
}

/** The page's side of the stage: it asks for one frame at a time, at the screen's rate, and tells the views. */
export class Player {
  readonly stage: Remote<Stage>;
  settings: Settings = {
    isPlaying: false,
    speed: SPEEDS.watchable,
    tool: 'move',
    pen: 1,
    showsTrails: true,
    showsGridLines: true,
    error: undefined,
  };
  /** These are there from the first frame on. */
  frame: Frame | undefined;
  description: Description | undefined;
  /** The rule files that the visitor has opened, by their names. */
  readonly ruleFiles = new Map<string, Uint8Array>();

  readonly #worker = startWorker('life-stage');
  readonly #listeners = new Set<() => void>();
  /** The frame that is to be shown next, and the pixels of one that is no longer needed. */
  #received: Frame | undefined;
  #spare: ArrayBuffer | undefined;
  #isOpen = false;
  #isStale = false;
  #isLooping = false;
  #lastFrameTime = 0;
  #generationsOwed = 0;

  constructor() {
    this.stage = wrap<Stage>(this.#worker);
    this.#worker.addEventListener('error', () => this.set({ error: NOT_LOADED }));
  }

  get status(): Status | undefined {
    return this.frame?.status;
  }

  /** Whether a generation that was asked for is yet to be reached. */
  get isBusy(): boolean {
    return isOnTheWay(this.status);
  }

  /** Calls the listener after each frame and each change of the settings. Returns what ends that. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  set(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
    this.#announce();
    if (changes.isPlaying) this.#refresh();
  }

  /** Does something on the stage, and shows the result. The caller is told of a failure. */
  async attempt<Result>(action: (stage: Remote<Stage>) => Promise<Result>): Promise<Result> {
    const outcome = action(this.stage);
    // The worker takes its messages in order, so the frame need not wait for the answer.
    this.#refresh();
    try {
      return await outcome;
    } finally {
      this.#refresh();
    }
  }

  /** As `attempt`, but a failure is shown on the screen. */
  act(action: (stage: Remote<Stage>) => Promise<unknown>): Promise<void> {
    return this.attempt(action).then(
      () => undefined,
      (error) => this.set({ error: messageOf(error) }),
    );
  }

  /** Opens a pattern, and sets out for a generation of it if one is given. */
  async open(source: Source, data?: PatternData, generation?: bigint): Promise<void> {
    await this.stage.open(source, data, generation);
    this.#received = undefined;
    this.#isOpen = true;
    this.set({ isPlaying: false, error: undefined });
    this.#refresh();
  }

  pause(): void {
    this.set({ isPlaying: false });
    this.act((stage) => stage.stop());
  }

  togglePlay(): void {
    if (this.settings.isPlaying) this.pause();
    else this.set({ isPlaying: true, error: undefined });
  }

  step(direction: 1n | -1n): void {
    if (this.settings.isPlaying) this.pause();
    this.act((stage) => stage.step(direction * stepOf(this.settings.speed)));
  }

  goTo(generation: bigint): void {
    this.set({ isPlaying: false, error: undefined });
    this.act((stage) => stage.goTo(generation));
  }

  restart(): void {
    if (this.status) this.goTo(this.status.first);
  }

  /** Editing needs cells that hold still, so any tool but the hand pauses. */
  pick(tool: Tool): void {
    if (tool !== 'move' && this.settings.isPlaying) this.pause();
    if (tool !== 'select') this.act((stage) => stage.deselect());
    this.set({ tool, error: undefined });
  }

  close(): void {
    this.#isOpen = false;
    this.#worker.terminate();
  }

  #announce(): void {
    for (const listener of this.#listeners) listener();
  }

  /** Each round asks for the next frame and then shows the last, so that the worker and the page work side by side. */
  async #refresh(): Promise<void> {
    this.#isStale = true;
    if (this.#isLooping) return;
    this.#isLooping = true;
    while (this.#isOpen && (this.#isStale || this.settings.isPlaying || this.#received || this.isBusy)) {
      const isBusy = isOnTheWay((this.#received ?? this.frame)?.status);
      // A long journey does not wait for the screen, which stands still while the tab is hidden.
      const screenIsReady = isBusy || new Promise(requestAnimationFrame);
      const generations = this.#takeGenerations();
      const isReceived = (generations > 0n || this.#isStale || isBusy) && this.#receive(generations);
      this.#isStale = false;
      this.#show();
      if (isReceived && !(await isReceived)) break;
      await screenIsReady;
    }
    this.#isLooping = false;
  }

  /** Fetches a frame. After a failure one more shows where the run has stopped, and false means that it failed too. */
  async #receive(generations: bigint): Promise<boolean> {
    const spare = this.#spare;
    this.#spare = undefined;
    try {
      this.#received = await this.stage.frame(generations, spare && transfer(spare, [spare]));
      return true;
    } catch (error) {
      await this.stage.stop();
      this.#isStale = this.settings.error !== messageOf(error);
      this.set({ isPlaying: false, error: messageOf(error) });
      return this.#isStale;
    }
  }

  #show(): void {
    if (!this.#received) return;
    this.#spare = this.frame?.pixels.buffer;
    this.frame = this.#received;
    this.description = this.frame.description ?? this.description;
    this.#received = undefined;
    if (this.settings.pen >= (this.description?.states.length ?? 2)) this.settings = { ...this.settings, pen: 1 };
    this.#announce();
  }

  #takeGenerations(): bigint {
    const time = performance.now();
    const { isPlaying, speed } = this.settings;
    const frameMs = time - this.#lastFrameTime;
    this.#lastFrameTime = time;
    this.#generationsOwed = isPlaying ? (this.#generationsOwed % 1) + generationsDue(speed, frameMs) : 0;
    return BigInt(Math.floor(this.#generationsOwed));
  }
}
