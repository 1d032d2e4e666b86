import { SCRIPT_SIZE } from '@lab/life/ui/script-facts';
import { attachCanvas } from '../canvas/attach';
import { type Clock, SCREEN_CLOCK } from '../player/clock';
import { Player } from '../player/player';
import { sourceOf, whenParsed, wishesOf } from './attributes';
import type { Controlled, ElementPlayer } from './controls';
import type { Loaded } from './element-stage';
import type { Face } from './face';
import { connectStage } from './stages';

const COPIED_MS = 2000;

/** One pattern in an element, from its loading until the element is removed or given another. */
export class Showing implements Controlled {
  readonly player: ElementPlayer;
  /** Settles when the first frame is drawn. It rejects if the pattern is refused, or is replaced before then. */
  readonly ready: Promise<void>;
  readonly #face: Face;
  readonly #ending = new AbortController();
  #notices: string[] = [];
  #isInView = false;
  /** Whether a script has played, paused or moved the pattern, which beats `autoplay`. */
  #isOrdered = false;
  /** Lets the frame go that is being held back. */
  #release: (() => void) | undefined;

  constructor(element: HTMLElement, face: Face) {
    const { stage, failure, close } = connectStage();
    const { signal } = this.#ending;
    const clock: Clock = { ...SCREEN_CLOCK, nextFrame: () => this.#nextFrame() };
    this.#face = face;
    this.player = new Player(stage, clock);
    this.player.subscribe(() => {
      if (!this.player.isPlaying) this.#release?.();
      face.show(this.player, this.#notices);
    });
    const ended = new Promise<never>((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
    signal.addEventListener('abort', () => {
      this.player.close();
      this.#release?.();
      close();
    });
    face.showMessage('loading…');
    this.ready = Promise.race([this.#open(element, signal), failure, ended]);
    this.ready.catch((error: Error) => signal.aborted || face.showMessage(error.message));
  }

  set isInView(isInView: boolean) {
    this.#isInView = isInView;
    if (isInView) this.#release?.();
  }

  /** Carries out a script's order once the pattern has opened. */
  async order(order: (player: ElementPlayer) => unknown): Promise<void> {
    this.#isOrdered = true;
    await this.ready;
    await order(this.player);
  }

  toggleFullScreen(): void {
    this.#face.toggleFullScreen().catch((error) => this.player.report(error));
  }

  async copyRle(): Promise<void> {
    const copied = 'the RLE is copied';
    try {
      if (!navigator.clipboard) throw new Error('a page may copy only if it comes over HTTPS or from the disk');
      await navigator.clipboard.writeText(await this.player.stage.rle());
      this.player.report(copied);
      setTimeout(() => this.player.error === copied && this.player.report(), COPIED_MS);
    } catch (error) {
      this.player.report(error);
    }
  }

  end(): void {
    this.#ending.abort();
  }

  /** Playing waits while the element is out of view. All else goes on, even in a hidden tab, so that `goTo` settles. */
  #nextFrame(): Promise<unknown> {
    if (!this.player.isPlaying && (document.hidden || !this.#isInView)) return SCREEN_CLOCK.nextTask();
    return new Promise<void>((resolve) => {
      this.#release = resolve;
      if (this.#isInView) requestAnimationFrame(() => resolve());
    });
  }

  async #open(element: HTMLElement, signal: AbortSignal): Promise<void> {
    const { player } = this;
    const { canvas } = this.#face;
    await whenParsed();
    const { rule, autoplay, width, height, overrides } = wishesOf(element);
    const source = await sourceOf(element, signal);
    let loaded!: Loaded;
    await player.open(async (stage) => {
      loaded = await stage.load(source, rule, overrides);
      signal.throwIfAborted();
      this.#notices = [...loaded.notices, ...(loaded.notice ? [loaded.notice] : [])];
      this.#face.setName(loaded.name);
      this.#face.setSize(width ?? loaded.width, height ?? loaded.height);
      signal.addEventListener('abort', attachCanvas(canvas, player, { leavesWheel: true }));
      // An element that is hidden, as in a closed <details>, has no size yet.
      const { clientWidth, clientHeight } = canvas;
      await stage.frameAsFilm(clientWidth && clientHeight ? { width: clientWidth, height: clientHeight } : SCRIPT_SIZE);
    });
    await player.goTo(loaded.generation);
    if (!player.status) throw new Error(player.error);
    const plays = autoplay ?? loaded.autostart;
    if (plays && !this.#isOrdered && !matchMedia('(prefers-reduced-motion: reduce)').matches) player.play();
  }
}
