/** What a player waits on. A clock that holds back its frames, as while a canvas is out of view, halts the playing. */
export interface Clock {
  /** The time in milliseconds. */
  now(): number;
  /** Settles when the screen can show another frame. */
  nextFrame(): Promise<unknown>;
  /** Settles as soon as other tasks have had their turn, even while the screen stands still. */
  nextTask(): Promise<unknown>;
}

export const SCREEN_CLOCK: Clock = {
  now: (): number => performance.now(),
  nextFrame: (): Promise<unknown> => new Promise(requestAnimationFrame),
  // A timer would be slowed to one a second in a hidden tab.
  nextTask(): Promise<unknown> {
    const { port1, port2 } = new MessageChannel();
    return new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(null);
    }).finally(() => port1.close());
  },
};
