// What a LifeViewer script asks for. Generations count from the pattern's own, and a zoom is in pixels to a cell.

/** Cells moved in a generation: `x` and `y`, each divided by `per`. */
export interface Velocity {
  x: bigint;
  y: bigint;
  per: bigint;
}

/** Where the camera is to be at some time, and how fast time passes on the way there. */
export interface Waypoint {
  generation: bigint;
  /** The way here takes this many seconds, in which the cells stand still. */
  pause: number;
  /** In cells from the middle of the pattern. */
  x?: number;
  y?: number;
  zoom?: number;
  /** Whether all the live cells are shown, in place of that. */
  fits?: boolean;
  /** Whether the camera comes here at one speed, and does not start and stop gently. */
  isLinear?: boolean;
  /** Steps in a second, and generations in a step. */
  gps?: number;
  step?: bigint;
  /** Is shown on the way here. */
  message?: string;
}

export interface Label {
  text: string;
  /** Its middle, in cells from the pattern's top left cell. */
  x: number;
  y: number;
  /** Unless it is fixed, it travels with a camera that tracks. */
  isFixed: boolean;
  /** At this zoom its letters are `size` pixels high. They grow with the cells, unless the size is fixed. */
  zoom: number;
  size: number;
  hasFixedSize: boolean;
  color?: string;
  opacity: number;
  /** The zooms and the generations at which it shows, and how near to it the camera must be, in cells. */
  zooms?: [least: number, most: number];
  generations?: [first: bigint, last: bigint];
  reach?: number;
  velocity?: Velocity;
}

/** Each is written `#rrggbb`. */
export interface ScriptColors {
  /** By state. State 0 is the background. */
  states: Map<number, string>;
  dying?: string;
  trail?: string;
  grid?: string;
  message?: string;
}

export type ThemeName = 'light' | 'dark' | 'mono';

export interface Script {
  /** In pixels. */
  width?: number;
  height?: number;
  autostart?: boolean;
  stop?: bigint;
  loop?: bigint;
  track?: Velocity;
  /** In order of time. The first is at generation 0, and each has all that it keeps from the one before. */
  waypoints: Waypoint[];
  grid?: boolean;
  theme?: ThemeName;
  colors: ScriptColors;
  labels: Label[];
  /** Names the commands that were passed over, if any were. */
  notice?: string;
}

/** The size in pixels of a picture whose script gives none. */
export const SCRIPT_SIZE: Readonly<{ width: number; height: number }> = { width: 600, height: 480 };

export function hasTexts({ labels, waypoints }: Script): boolean {
  return labels.length > 0 || waypoints.some(({ message }) => message);
}

/** Whether the script says where the camera is. If not, the pattern is framed as one with no script is. */
export function movesCamera({ track, waypoints }: Script): boolean {
  return track !== undefined || waypoints.some(({ x, y, zoom, fits }) => fits || (x ?? y ?? zoom) !== undefined);
}
