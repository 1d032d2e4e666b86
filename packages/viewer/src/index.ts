export { LabError } from '@lab/core';
export { attachCanvas, type CanvasOptions } from './canvas/attach';
export type { PointerTool } from './canvas/pointer';
export type { Display, Frame, Point, Status, Theme } from './frame';
export type { Clock } from './player/clock';
export { Player, type PlayerState } from './player/player';
export { type OpenOptions, Stage } from './stage/stage';
