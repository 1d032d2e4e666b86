// What only Lab's own page needs. It is promised to nobody.
export { EditingStage } from './editing/editing-stage';
export type { Tool } from './editing/hand';
