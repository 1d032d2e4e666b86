import type { Goal, Size } from '@lab/boardgame';

export interface GameFlags {
  goal?: Goal;
  json?: boolean;
}

export interface DealFlags extends GameFlags {
  size?: Size;
  colors?: number;
  seed?: number;
  daily?: boolean;
  day?: string;
  force?: boolean;
}

export interface SaveFlags extends GameFlags {
  board?: string;
  force?: boolean;
}

export interface SolveFlags extends GameFlags {
  steps?: number;
  seconds?: number;
  gif?: string;
  force?: boolean;
}
