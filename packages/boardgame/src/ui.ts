// What only the command and the page need. It is promised to nobody.
export { type Best, type Bests, bestOf, NO_BESTS, parseBests, starsOfDay, streakOf, withWin } from './session/bests';
export { dayAfter, seedOfDay, today } from './session/daily';
export { describeStars, drawStars } from './session/stars';
export { kindOf } from './session/turns';
