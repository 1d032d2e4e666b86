export { type Animation, animate, animating, type Snapshot, snapshot, snapshotting } from '../animation/animate';
export type { AnimationOptions } from '../animation/options';
export type { AnimationFrame } from '../animation/shot';
