export { type Animation, animate, animating, type Snapshot, snapshot, snapshotting } from '../animation/animate';
export type { AnimationFrame } from '../animation/filming';
export type { AnimationOptions } from '../animation/options';
