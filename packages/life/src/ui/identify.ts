export type { CensusEntry } from '../identify/census';
export type { Classification, ClassifyOptions } from '../identify/classification';
export { classify, classifying } from '../identify/classify';
export {
  CLASSIFICATION_CSV_HEADER,
  classificationCsvLine,
  type FileClassification,
  infoboxRows,
} from '../identify/infobox/rows';
export type { Stats } from '../identify/infobox/stats';
export { describeCensusEntry, describeIdentification } from '../identify/verdict';
