// What another thread needs to help with a search. It is promised to nobody.
export { type Crew, type Errand, type Report, runErrand } from './layers/race';
