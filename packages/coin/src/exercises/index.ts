// The cipher's classroom functions as exercises.
import type { Assignment } from '@lab/core/exercise';
import { cipher } from './cipher';
import { utilities } from './utilities';

export const assignments: Assignment[] = [utilities, cipher];
