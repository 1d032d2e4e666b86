export { type Entry, isLitter, isZip, unzip } from './class/entries';
export { mark } from './class/mark';
export type { Message, StartThread } from './class/messages';
export { loneSubmission, type Submission, submissionsOf } from './class/submissions';
export { describeScore, describeVerdict, markSheet, summarize } from './reports/marks';
export { listExercises, starterFile } from './reports/starters';
export type { Mark, Status } from './verdicts';
