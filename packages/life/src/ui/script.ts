export { THEMES } from '../animation/drawing/themes';
export { framing } from '../animation/framing';
export { Director, type Framing } from '../script/director';
export { type Overrides, overridden, readScript } from '../script/read';
export { movesCamera, type Script } from '../script/script';
export { offsetBetween, type View } from '../script/view';
