import { checkInteger } from '@lab/core';
import { paceOf, SPEEDS, speedNear } from '@lab/life/ui/speeds';
import { transfer } from 'comlink';
import type { Frame, Pace, Status } from '../frame';
import { type Clock, SCREEN_CLOCK } from './clock';
import { type Event, type State, stateAfter } from './states';

/** What a player is doing. `seeking` is on the way to a generation, where it pauses. */
export type PlayerState = State['name'];

/** What a player needs of a `Stage`, which may be in a worker. It must carry out the calls in the order of their making. */
interface Playable {
  frame(generations: bigint, spare?: ArrayBuffer): Frame | Promise<Frame>;
  goTo(generation: bigint): unknown;
  step(generations: bigint): unknown;
  stop(): unknown;
}

interface Answer {
  frame: Frame;
  askedIn: State;
}

const EVERY_FRAME = 60;

function isOnTheWay(status: Status | undefined): boolean {
  return status?.generation !== status?.target;
}

/** Plays a stage: it asks for one frame at a time, at the screen's rate, and tells its listeners. At rest it costs nothing. */
export class Player<Stage extends Playable = Playable> {
  /** The stage, for reading. Changes go through `act`, so that they are shown. */
  readonly stage: Stage;
  readonly #clock: Clock;
  readonly #listeners = new Set<() => void>();
  #state: State = { name: 'empty' };
  #speed: number = SPEEDS.watchable;
  /** Whether a speed has been set since the pattern opened. If so, it beats the script's. */
  #isSpeedChosen = false;
  #error: string | undefined;
  #frame: Frame | undefined;
  /** How many orders the stage has been given. */
  #orders = 0;
  /** How things stood when the stage was last asked for a frame, and the status that it last gave, if it gave one. */
  #lastAsked: { askedIn: State; orders: number } = { askedIn: this.#state, orders: 0 };
  #latest: Status | undefined;
  /** The last request for a frame, its answer until that is shown, and the pixels of a frame that is no longer needed. */
  #request: Promise<void> | undefined;
  #answer: Answer | undefined;
  #spare: ArrayBuffer | undefined;
  /** The rounds of asking and showing, while there is something to do. */
  #rounds: Promise<void> | undefined;
  /** When a spell of playing last asked for a frame, and the part of a step that had fallen due by then. */
  #beat: { state: State; time: number; owed: number } | undefined;

  constructor(stage: Stage, clock: Clock = SCREEN_CLOCK) {
    this.stage = stage;
    this.#clock = clock;
  }

  /** What it is doing. */
  get state(): PlayerState {
    return this.#state.name;
  }

  /** Whether it plays, or will once its pattern has opened. */
  get isPlaying(): boolean {
    return (this.#state.name === 'opening' ? this.#state.next : this.#state.name) === 'playing';
  }

  /** The frame to show, from the first on. Its pixels last until the next. */
  get frame(): Frame | undefined {
    return this.#frame;
  }

  /** The generation, the population and the rest of that frame's status. */
  get status(): Status | undefined {
    return this.#frame?.status;
  }

  /** What went wrong with the last thing that was tried, until it is dismissed or time is set moving. */
  get error(): string | undefined {
    return this.#error;
  }

  /** Speeds 0 to 6 are 1, 2, 4, 8, 15, 30 and 60 generations a second. Each one after them doubles the step. */
  get speed(): number {
    return this.#scriptedPace ? speedNear(this.#scriptedPace) : this.#speed;
  }

  /** How fast it plays: as the pattern's script asks, until a speed is set. A script's pace may lie between two speeds. */
  get pace(): Pace {
    return this.#scriptedPace ?? paceOf(this.#speed);
  }

  /** Calls the listener after each frame and each other change. Returns what ends that. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return (): void => void this.#listeners.delete(listener);
  }

  /**
   * Has the stage open a pattern, whose first frame is always shown before it moves. If the stage refuses, the caller is
   * told, and the former pattern stays. No frame of that one comes after this has settled.
   */
  async open(opening: (stage: Stage) => unknown, then: 'pause' | 'play' = 'pause'): Promise<void> {
    const request = {};
    this.pause();
    this.#error = undefined;
    this.#take({ name: 'open', request, plays: then === 'play' });
    const [outcome] = await Promise.allSettled([this.attempt(opening), this.#request]);
    this.#show();
    if (outcome.status === 'fulfilled') this.#isSpeedChosen = false;
    this.#take({ name: outcome.status === 'fulfilled' ? 'opened' : 'refused', request });
    if (outcome.status === 'rejected') throw outcome.reason;
  }

  /** Plays from the generation that is shown, or from the one that is being sought. */
  play(): void {
    this.#error = undefined;
    this.#take({ name: 'play' });
  }

  /** Stops playing, or gives up on a generation that is slow to come. */
  pause(): void {
    this.#moveTime('pause', (stage) => stage.stop());
  }

  /** Pauses and goes forward or back, as far as a frame of playing does. */
  step(direction: 1 | -1 = 1): void {
    if (this.isPlaying) this.pause();
    this.#moveTime('seek', (stage) => stage.step(BigInt(direction) * this.pace.step));
  }

  /** Goes to a generation, or to the start if that is later. Settles once it is shown, or the player does something else. */
  async goTo(generation: number | bigint): Promise<void> {
    checkInteger('the generation', generation);
    this.#error = undefined;
    this.#moveTime('seek', (stage) => stage.goTo(BigInt(generation)));
    while (this.state === 'seeking' || this.state === 'opening') await this.#nextChange();
  }

  /** Sets the speed, or the nearest that there is. */
  setSpeed(speed: number): void {
    checkInteger('the speed', speed);
    this.#speed = Math.min(SPEEDS.fastest, Math.max(0, Number(speed)));
    this.#isSpeedChosen = true;
    this.announce();
  }

  /** Sets `error`, or dismisses it. */
  report(error?: unknown): void {
    this.#error = error instanceof Error ? error.message : error?.toString();
    this.announce();
  }

  /** Gives the stage an order at once, and shows the result. The caller is told of a failure. */
  async attempt<Result>(order: (stage: Stage) => Result): Promise<Awaited<Result>> {
    this.#orders++;
    this.#wake();
    return await order(this.stage);
  }

  /** As `attempt`, but a failure becomes `error`. */
  async act(order: (stage: Stage) => unknown): Promise<void> {
    await this.attempt(order).catch((error) => this.report(error));
  }

  /** Stops for good. */
  close(): void {
    this.#take({ name: 'close' });
    this.#listeners.clear();
  }

  /** Calls the listeners. */
  protected announce(): void {
    for (const listener of [...this.#listeners]) listener();
  }

  get #scriptedPace(): Pace | undefined {
    return this.#isSpeedChosen ? undefined : this.#latest?.pace;
  }

  #nextChange(): Promise<void> {
    return new Promise((resolve) => {
      const unsubscribe = this.subscribe(() => resolve(unsubscribe()));
    });
  }

  #take(event: Event): void {
    this.#state = stateAfter(this.#state, event);
    this.#wake();
    this.announce();
  }

  #moveTime(name: 'pause' | 'seek', order: (stage: Stage) => unknown): void {
    if (this.state === 'empty' || this.state === 'closed') return;
    this.act(order);
    this.#take({ name });
  }

  /** Whether the stage has more to show without being moved on: new orders, a journey or a search. */
  get #isBehind(): boolean {
    if (this.state === 'empty' || this.state === 'opening' || this.state === 'closed') return false;
    const { askedIn, orders } = this.#lastAsked;
    if (askedIn !== this.#state && this.state !== 'paused') return true;
    return orders < this.#orders || isOnTheWay(this.#latest) || this.#latest?.following === 'searching';
  }

  /** The rounds begin after the caller's own turn, so that one frame pictures all its orders. */
  #wake(): void {
    this.#rounds ??= Promise.resolve().then(() => this.#runRounds());
  }

  /** Each round asks for the next frame and then shows the last, so that a worker and the page work side by side. */
  async #runRounds(): Promise<void> {
    try {
      while (this.state === 'playing' || this.#isBehind || this.#answer) {
        // A long journey does not wait for the screen, which stands still while the tab is hidden.
        const turn = isOnTheWay(this.#latest) ? this.#clock.nextTask() : this.#clock.nextFrame();
        const generations = this.#takeGenerations();
        if (generations > 0n || this.#isBehind) this.#request = this.#ask(generations);
        this.#show();
        await Promise.all([this.#request, turn]);
      }
    } finally {
      this.#rounds = undefined;
    }
  }

  /** The first frame of a spell of playing stands still, so that it shows where the playing began. */
  #takeGenerations(): bigint {
    const [state, time, last] = [this.#state, this.#clock.now(), this.#beat];
    if (state.name !== 'playing') return 0n;
    if (last?.state !== state) {
      this.#beat = { state, time, owed: 0 };
      return 0n;
    }
    const { framesPerSecond, step } = this.pace;
    // Time that was lost to a slow frame or a hidden tab is not made up.
    const due = framesPerSecond >= EVERY_FRAME ? 1 : Math.min(1, (framesPerSecond * (time - last.time)) / 1000);
    const owed = last.owed + due;
    this.#beat = { state, time, owed: owed % 1 };
    return owed >= 1 ? step : 0n;
  }

  async #ask(generations: bigint): Promise<void> {
    const [askedIn, spare] = [this.#state, this.#spare];
    this.#spare = undefined;
    this.#lastAsked = { askedIn, orders: this.#orders };
    try {
      const frame = await this.stage.frame(generations, spare && transfer(spare, [spare]));
      this.#answer = { frame, askedIn };
      this.#latest = frame.status;
      // The next frame is asked for before this one is shown, and must not run past the stop.
      if (frame.stops && askedIn === this.#state) this.#take({ name: 'seek' });
    } catch (error) {
      this.#latest = undefined;
      this.#take({ name: 'failure', askedIn });
      this.report(error);
    }
  }

  #show(): void {
    if (!this.#answer) return;
    const { frame, askedIn } = this.#answer;
    this.#answer = undefined;
    this.#spare = this.#frame?.pixels.buffer;
    this.#frame = frame;
    this.#error = frame.failure ?? frame.notice ?? this.#error;
    if (frame.failure !== undefined) this.#take({ name: 'failure', askedIn });
    else this.#take({ name: 'frame', askedIn, isOnTheWay: isOnTheWay(frame.status) });
  }
}
