import './element/define';

export { LabError } from '@lab/core';
export { attachCanvas, type CanvasOptions } from './canvas/attach';
export type { PointerTool } from './canvas/pointer';
export { LifeViewer } from './element/life-viewer';
export type { Display, Frame, Label, Pace, Point, Status, Theme } from './frame';
export type { Clock } from './player/clock';
export { Player, type PlayerState } from './player/player';
export { type Directions, type OpenOptions, Stage } from './stage/stage';
