export { streamSolution } from '../reports/report';
export { type SolutionSummary, summarizeSolution } from '../solver/summary';
