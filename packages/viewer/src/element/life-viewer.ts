import { ATTRIBUTES, whenParsed, wishesOf } from './attributes';
import { Face } from './face';
import { Showing } from './showing';

/** Where there is no DOM, the class still has to extend something. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/** The `<life-viewer>` element. It loads its pattern when it first comes into view, or when a script asks something of it. */
export class LifeViewer extends Base {
  /** @internal */
  static readonly observedAttributes: string[] = ATTRIBUTES;
  readonly #face = new Face(this.attachShadow({ mode: 'open' }), (control) => {
    if (this.#showing?.player.status) control.act(this.#showing);
  });
  readonly #sight = new IntersectionObserver((entries) => this.#see(entries[entries.length - 1].isIntersecting));
  readonly #text = new MutationObserver(() => this.#drop());
  #showing: Showing | undefined;
  #isInView = false;

  /** Settles once the pattern is shown, and rejects if it is refused. */
  get ready(): Promise<void> {
    return this.#started().ready;
  }

  /** The generation that is shown, which is `0n` until the element is ready. */
  get generation(): bigint {
    return this.#showing?.player.status?.generation ?? 0n;
  }

  /** The number of its live cells, which is `0n` until the element is ready. */
  get population(): bigint {
    return this.#showing?.player.status?.population ?? 0n;
  }

  /** Whether it stands still. An element that plays is not paused by being out of view, though its time waits. */
  get paused(): boolean {
    return !this.#showing?.player.isPlaying;
  }

  /** Plays, as soon as it is ready. */
  play(): void {
    // A refusal is shown in the element.
    this.#started()
      .order((player) => player.play())
      .catch(() => {});
  }

  /** Stops playing, or keeps `autoplay` from starting. */
  pause(): void {
    this.#started()
      .order((player) => player.pause())
      .catch(() => {});
  }

  /** Goes to a generation and pauses. Settles once that is shown, or the element is told to do something else. */
  goTo(generation: number | bigint): Promise<void> {
    return this.#started().order(async (player) => {
      await player.goTo(generation);
      if (player.error) throw new Error(player.error);
    });
  }

  /** @internal */
  connectedCallback(): void {
    this.#sight.observe(this);
  }

  /** @internal An element that is only being moved keeps its place in time. */
  disconnectedCallback(): void {
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#sight.disconnect();
      this.#isInView = false;
      this.#drop();
    });
  }

  /** @internal */
  attributeChangedCallback(_name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    this.#drop();
    try {
      // The size is taken at once, so that the page does not jump when the pattern loads.
      const { width, height } = wishesOf(this);
      this.#face.setSize(width, height);
    } catch (error) {
      this.#face.showMessage((error as Error).message);
    }
  }

  #started(): Showing {
    if (this.#text.takeRecords().length > 0) this.#drop();
    if (!this.#showing) {
      this.#showing = new Showing(this, this.#face);
      this.#showing.isInView = this.#isInView;
      const showing = this.#showing;
      whenParsed().then(() => {
        if (showing === this.#showing)
          this.#text.observe(this, { childList: true, characterData: true, subtree: true });
      });
    }
    return this.#showing;
  }

  #see(isInView: boolean): void {
    this.#isInView = isInView;
    if (isInView || this.#showing) this.#started().isInView = isInView;
  }

  /** Lets the pattern go. The next one is loaded after the caller's turn, so that several changes load only one. */
  #drop(): void {
    this.#showing?.end();
    this.#showing = undefined;
    this.#text.disconnect();
    queueMicrotask(() => this.#see(this.#isInView));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'life-viewer': LifeViewer;
  }
}
