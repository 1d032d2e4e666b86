import { checkArgument, checkInteger, escapeXml, groupDigits } from '@lab/core';
import { floorLog2, greatest, least } from '../numbers';
import type { Simulation } from './simulation';

const MOST_SAMPLES = 2048n;
const WIDTH = 720;
const HEIGHT = 400;
const AREA = { left: 84, right: WIDTH - 36, top: 48, bottom: HEIGHT - 56 } as const;

interface Axis {
  ticks: bigint[];
  /** From 0 to 1. */
  share(value: bigint): number;
}

/** An axis from `low` to `high` or a little further, with round ticks. */
function axisFor(low: bigint, high: bigint): Axis {
  const rough = greatest(1n, (high - low + 5n) / 6n);
  const unit = 10n ** BigInt(String(rough).length - 1);
  const step = [unit, 2n * unit, 5n * unit].find((round) => round >= rough) ?? 10n * unit;
  const ticks = [low - (low % step)];
  do ticks.push(ticks[ticks.length - 1] + step);
  while (ticks[ticks.length - 1] < high);
  const span = ticks[ticks.length - 1] - ticks[0];
  return { ticks, share: (value: bigint): number => Number(((value - ticks[0]) * 100_000n) / span) / 100_000 };
}

function tickLabel(value: bigint): string {
  const digits = String(value);
  if (digits.length <= 7) return groupDigits(value);
  return `${`${digits[0]}.${digits.slice(1, 6)}`.replace(/\.?0*$/, '')}e${digits.length - 1}`;
}

/** Advances a simulation while noting its population, and draws the curve. */
export class PopulationPlot {
  readonly #simulation: Simulation;
  readonly #samples: [generation: bigint, population: bigint][] = [];

  constructor(simulation: Simulation) {
    checkArgument(typeof simulation?.advancing === 'function', 'the simulation', 'a Simulation', simulation);
    this.#simulation = simulation;
    this.#sample();
  }

  /** The points of the curve so far. */
  get samples(): readonly (readonly [generation: bigint, population: bigint])[] {
    return this.#samples;
  }

  /** As the simulation's own. Long runs are sampled one to two thousand times, at a power of two that suits HashLife. */
  *advancing(generations: number | bigint): Generator<bigint> {
    checkInteger('the number of generations', generations, 0);
    const simulation = this.#simulation;
    const target = simulation.generation + BigInt(generations);
    const step = generations <= MOST_SAMPLES ? 1n : 2n << BigInt(floorLog2(BigInt(generations) / MOST_SAMPLES));
    while (simulation.generation < target) {
      yield* simulation.advancing(least(step, target - simulation.generation));
      this.#sample();
      yield simulation.generation;
    }
  }

  toSvg(): string {
    const samples = this.#samples;
    const across = axisFor(samples[0][0], samples[samples.length - 1][0]);
    const up = axisFor(0n, samples.map(([, population]) => population).reduce(greatest));
    const x = (generation: bigint): string =>
      (AREA.left + across.share(generation) * (AREA.right - AREA.left)).toFixed(1);
    const y = (population: bigint): string =>
      (AREA.bottom - up.share(population) * (AREA.bottom - AREA.top)).toFixed(1);
    const { name, rule } = this.#simulation.pattern;
    const title = escapeXml(name ? `${name} (${rule})` : rule);
    const points = [samples[0], ...samples].map(([generation, population]) => `${x(generation)},${y(population)}`);
    return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family="sans-serif" font-size="12" fill="#333" text-anchor="middle">
<title>${title}</title>
<rect width="100%" height="100%" fill="#fff"/>
<text x="${AREA.left}" y="28" font-size="16" font-weight="bold" text-anchor="start">${title}</text>
<path stroke="#e3e6ea" d="${up.ticks.map((tick) => `M${AREA.left} ${y(tick)}H${AREA.right}`).join('')}"/>
<path stroke="#888" d="M${AREA.left} ${AREA.bottom}H${AREA.right}${across.ticks.map((tick) => `M${x(tick)} ${AREA.bottom}v5`).join('')}"/>
${up.ticks.map((tick) => `<text x="${AREA.left - 8}" y="${y(tick)}" dy="4" text-anchor="end">${tickLabel(tick)}</text>`).join('\n')}
${across.ticks.map((tick) => `<text x="${x(tick)}" y="${AREA.bottom + 20}">${tickLabel(tick)}</text>`).join('\n')}
<text x="${(AREA.left + AREA.right) / 2}" y="${HEIGHT - 12}">Generation</text>
<text transform="translate(16 ${(AREA.top + AREA.bottom) / 2}) rotate(-90)">Population</text>
<polyline fill="none" stroke="#1f5fbf" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" points="${points.join(' ')}"/>
</svg>
`;
  }

  #sample(): void {
    const { generation, population } = this.#simulation;
    this.#samples.push([generation, population]);
  }
}
