export type { CensusEntry } from '../identify/census';
export type { Classification, Identification, IdentifyOptions } from '../identify/classification';
export { classify, classifying, identify } from '../identify/identify';
export {
  CLASSIFICATION_CSV_HEADER,
  classificationCsvLine,
  type FileClassification,
  infoboxRows,
} from '../identify/infobox/rows';
export type { Stats } from '../identify/infobox/stats';
export { describeCensusEntry, describeIdentification } from '../identify/verdict';
