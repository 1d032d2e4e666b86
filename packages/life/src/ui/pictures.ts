export {
  type Animation,
  animate,
  animating,
  type SizeLimit,
  type Snapshot,
  snapshot,
  snapshotting,
} from '../animation/animate';
export type { AnimationFrame } from '../animation/drawing/shot';
export type { AnimationOptions, Font } from '../animation/options';
export { fontFor } from '../animation/scripted';
