import { LabError } from '@lab/core';
import type { Cells } from '../cells/cells';
import { countLeaves } from '../cells/measure';
import { LEAF_SIDE } from '../cells/quadtree';
import type { Pattern } from '../pattern';
import type { RuleTable } from '../rules/rule';
import type { Engine } from './engine';
import { HashLifeEngine } from './hashlife';
import { Pace } from './pace';
import { TileEngine } from './tiles';
import type { Workspace } from './workspace';

/** How long an engine works between two decisions. */
const SLICE_MS = 8;
/** A first guess at the time of a tile's step, until the tile engine has been measured. */
const TILE_STEP_MS = 50e-6;
/** Laying out more tiles than this takes longer than HashLife needs to get going on a tree that shares its squares. */
const MANY_TILES = 20_000;
/** No change of engine pays on less work than this. */
const SMALL_JOB_MS = 150;
/** A run that is short beside the pattern's width repeats little, so it must be this slow to be worth a trial. */
const SHORT_RUN_JOB_MS = 8000;
/** A trial of HashLife may cost this share of the time that tiles would need. */
const TRIAL_SHARE = 1 / 4;
/** Dense patterns are mostly chaos, so theirs is shorter. */
const DENSE_TRIAL_SHARE = 1 / 20;
const DENSE_CELLS_PER_TILE = 120;
/** While the population falls, tiles are falling asleep, and a trial waits unless their forecast is this many times their time so far. */
const COOLING_PATIENCE = 100;
/** How many times the tiles' forecast HashLife's must be to lose its place, and to be given up where tiles do not fit. */
const CLEAR_LAG = 1.25;
const HOPELESS_LAG = 3;
const FIRST_TRIAL_LIMIT_MS = 4000;
/** After a trial fails, tiles work this many times as long before the next. */
const BACK_OFF = 4;

/** Counts can be too large for a number. Past this they are all alike to a forecast. */
function roughly(generations: bigint): number {
  return Math.min(Number(generations), 1e200);
}

function isOutOfMemory(error: unknown): boolean {
  return error instanceof LabError && error.code === 'out-of-memory';
}

/**
 * Runs on whichever of tiles and HashLife promises to finish first. The tiles' pace is steady and easy to measure.
 * HashLife starts slowly and may then speed up without limit, so it gets trials, whose progress is kept.
 */
export class AutomaticEngine implements Engine {
  readonly #start: Pattern;
  readonly #rule: RuleTable;
  readonly #workspace: Workspace;
  #engine: TileEngine | HashLifeEngine | undefined;
  /** The cells while no engine holds them. */
  #cells: Cells;
  #done: bigint = 0n;
  #pace: Pace = new Pace();
  #totalMs: number = 0;
  #tileMsPerGeneration: number;
  /** The pattern's width, had its tiles been packed into a square. */
  #extent: number;
  /** The tiles that held cells when their pace was last judged. */
  #occupiedTiles: number;
  #trialShare: number = TRIAL_SHARE;
  /** The tiles' population at generations that at least double, the latest last. */
  readonly #populations: { done: bigint; cells: number }[] = [];
  #trialMs: number = 0;
  #nextTrialAtMs: number = 0;
  #tilesFit: boolean;
  #hashLifeFits: boolean = true;

  constructor(pattern: Pattern, rule: RuleTable, workspace: Workspace) {
    this.#start = pattern;
    this.#rule = rule;
    this.#workspace = workspace;
    this.#cells = pattern.cells;
    const { tree } = pattern.cells;
    const tiles = countLeaves(tree);
    const isShared = tiles > 2 * (tree.leaves.length / tree.planes / LEAF_SIDE);
    this.#tileMsPerGeneration = tiles * TILE_STEP_MS;
    this.#extent = Math.sqrt(tiles) * LEAF_SIDE;
    this.#occupiedTiles = tiles;
    this.#tilesFit = this.#mayFitTiles(pattern.cells, tiles);
    if (!this.#tilesFit || (isShared && tiles > MANY_TILES)) this.#beginTrial(Number.POSITIVE_INFINITY);
  }

  advance(generations: bigint, milliseconds: number): bigint {
    const deadline = performance.now() + milliseconds;
    const before = this.#done;
    do {
      try {
        this.#work(before + generations - this.#done, Math.min(milliseconds, SLICE_MS));
      } catch (error) {
        if (this.#done > before) break;
        if (!isOutOfMemory(error) || !this.#fallBack()) throw error;
      }
    } while (this.#done - before < generations && performance.now() < deadline);
    return this.#done - before;
  }

  cells(): Cells {
    return this.#engine?.cells() ?? this.#cells;
  }

  get #isOnHashLife(): boolean {
    return this.#trialMs > 0;
  }

  #work(left: bigint, milliseconds: number): void {
    if (!this.#engine && this.#totalMs === 0 && this.#hashLifeFits && !this.#isOnHashLife)
      this.#chooseFirst(roughly(left));
    const pattern = { ...this.#start, cells: this.#cells, generation: this.#start.generation + this.#done };
    this.#engine ??= new (this.#isOnHashLife ? HashLifeEngine : TileEngine)(pattern, this.#rule, this.#workspace);
    const started = performance.now();
    const done = this.#engine.advance(left, milliseconds);
    const spent = performance.now() - started;
    this.#done += done;
    this.#totalMs += spent;
    this.#pace.record(roughly(done), spent);
    if (done === left) return;

    if (this.#engine instanceof TileEngine) this.#judgeTiles(this.#engine, spent / Number(done), roughly(left - done));
    else this.#judgeTrial(roughly(left - done));
  }

  #mayFitTiles(cells: Cells, tiles: number): boolean {
    return TileEngine.canHold(cells) && tiles * TileEngine.bytesPerTile(this.#rule) < this.#workspace.limit;
  }

  #isWorthATrial(remaining: number): boolean {
    return remaining * this.#tileMsPerGeneration > (remaining < 2 * this.#extent ? SHORT_RUN_JOB_MS : SMALL_JOB_MS);
  }

  /** A long run of a sparse pattern starts with its trial, which saves laying out tiles only to measure them. */
  #chooseFirst(remaining: number): void {
    if (!this.#isWorthATrial(remaining) || this.#cells.population > DENSE_CELLS_PER_TILE * this.#occupiedTiles) return;
    this.#beginTrial(remaining * this.#tileMsPerGeneration);
  }

  #judgeTiles({ tileCount, population }: TileEngine, msPerGeneration: number, remaining: number): void {
    this.#tileMsPerGeneration = msPerGeneration;
    this.#extent = Math.sqrt(tileCount) * LEAF_SIDE;
    const noted = this.#populations;
    if (this.#done >= 2n * (noted.at(-1)?.done ?? 0n)) noted.push({ done: this.#done, cells: population });
    this.#trialShare = population > DENSE_CELLS_PER_TILE * tileCount ? DENSE_TRIAL_SHARE : TRIAL_SHARE;
    if (!this.#hashLifeFits || this.#totalMs < this.#nextTrialAtMs || !this.#isWorthATrial(remaining)) return;

    const tilesMs = remaining * msPerGeneration;
    const isCooling = noted.length < 2 || population < 0.95 * noted[noted.length - 2].cells;
    if (isCooling && tilesMs < COOLING_PATIENCE * Math.max(this.#totalMs, SMALL_JOB_MS)) return;
    this.#beginTrial(tilesMs);
  }

  #judgeTrial(remaining: number): void {
    const tilesMs = remaining * this.#tileMsPerGeneration;
    const { elapsedMs } = this.#pace;
    const trialMs = Math.min(this.#trialMs, Math.max(SLICE_MS, tilesMs * this.#trialShare));
    const lag = this.#pace.forecastMs(remaining) / Math.max(tilesMs, SMALL_JOB_MS);
    if (elapsedMs < trialMs || lag < CLEAR_LAG) return;
    // Chaos that has outgrown the tiles would keep HashLife collecting for ages, and then outgrow it too.
    if (!this.#tilesFit && this.#trialShare === DENSE_TRIAL_SHARE && lag > HOPELESS_LAG)
      throw this.#workspace.outOfMemory();
    if (!this.#tilesFit) return;

    // The pattern may have grown since the tiles were measured, and their steps with it.
    const cells = this.cells();
    const tiles = countLeaves(cells.tree);
    const growth = Math.max(1, tiles / this.#occupiedTiles);
    this.#tileMsPerGeneration *= growth;
    this.#occupiedTiles = tiles;
    this.#tilesFit = this.#mayFitTiles(cells, tiles);
    if (!this.#tilesFit || lag < CLEAR_LAG * growth) return;
    this.#release();
    this.#trialMs = 0;
    this.#nextTrialAtMs = this.#totalMs + BACK_OFF * Math.min(elapsedMs, FIRST_TRIAL_LIMIT_MS);
  }

  #beginTrial(tilesMs: number): void {
    this.#release();
    this.#occupiedTiles = countLeaves(this.#cells.tree);
    this.#trialMs = Math.min(tilesMs * this.#trialShare, Math.max(FIRST_TRIAL_LIMIT_MS, this.#totalMs));
  }

  /** Hands over to the other engine after one has run out of memory, unless that one has too. */
  #fallBack(): boolean {
    if (this.#isOnHashLife) this.#hashLifeFits = false;
    else this.#tilesFit = false;
    if (!this.#tilesFit && !this.#hashLifeFits) return false;
    this.#release();
    this.#trialMs = this.#hashLifeFits ? FIRST_TRIAL_LIMIT_MS : 0;
    return true;
  }

  #release(): void {
    this.#cells = this.cells();
    this.#engine = undefined;
    this.#pace = new Pace();
  }
}
