export { type Animation, animate, snapshot } from '../animation/animate';
export type { AnimationFrame } from '../animation/filming';
export type { AnimationOptions } from '../animation/options';
