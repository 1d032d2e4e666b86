// The game's classroom functions as exercises.
import type { Assignment } from '@lab/core/exercise';
import { moves } from './moves';
import { powerUps } from './power-ups';

export const assignments: Assignment[] = [powerUps, moves];
