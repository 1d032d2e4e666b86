import type { Engine } from '../engines/engine';

/** Whatever moves a pattern on: one engine, or something that directs engines. */
export type Stepper = Pick<Engine, 'advance' | 'cells' | 'population'>;
