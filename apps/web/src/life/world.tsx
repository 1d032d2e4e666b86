import './life.css';
import type { World } from '../shell/world';
import { type LifeState, readLifeState, titleOf } from './state';
import { Thumbnail } from './thumbnail';
import { LifeView } from './view';

export const world: World<LifeState> = {
  version: 1,
  example: () => ({ source: { kind: 'built-in', name: 'gosper-glider-gun' } }),
  read: readLifeState,
  title: ({ source }) => titleOf(source),
  viewFields: ['generation'],
  View: LifeView,
  Thumbnail,
};
