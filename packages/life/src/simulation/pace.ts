/** A record of a leaping engine's progress, from which to guess how long the rest will take. */
export class Pace {
  elapsedMs: number = 0;
  #generations: number = 0;
  /** When each number of generations was reached. */
  #milestones: { generations: number; ms: number }[] = [];

  record(generations: number, milliseconds: number): void {
    this.elapsedMs += milliseconds;
    if (generations === 0) return;
    this.#generations += generations;
    this.#milestones.push({ generations: this.#generations, ms: this.elapsedMs });
    while (this.#milestones.length > 2 && this.#milestones[1].generations * 4 <= this.#generations)
      this.#milestones.shift();
  }

  /** Supposes that time grows as a power of the generations, as it has lately: 1 for chaos, near 0 for clockwork. */
  forecastMs(remaining: number): number {
    const earlier = this.#milestones[0];
    const latest = this.#milestones.at(-1);
    if (!latest) return Number.POSITIVE_INFINITY;
    const power = (generations: number, ms: number): number =>
      Math.log(ms / earlier.ms) / Math.log(generations / earlier.generations);
    // The step under way is about as long as all before it, and has taken at least the time since the last.
    const pending = power(2 * latest.generations, this.elapsedMs);
    const trend = earlier === latest ? 1 : Math.min(1, Math.max(power(latest.generations, latest.ms), pending));
    const reached = Math.max(latest.ms, this.elapsedMs / 2);
    return reached * ((1 + remaining / latest.generations) ** trend - 1);
  }
}
