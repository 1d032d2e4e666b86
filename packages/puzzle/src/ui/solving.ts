export { streamSolution } from '../reports/report';
