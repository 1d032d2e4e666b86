// What only Lab's own page needs. It is promised to nobody.

export { attachCanvas } from './canvas/attach';
export type { PointerTool } from './canvas/pointer';
export { EditingStage } from './editing/editing-stage';
export type { Tool } from './editing/hand';
export type { Frame, Point, Status, Theme } from './frame';
export { Player } from './player/player';
export type { Directions } from './stage/stage';
