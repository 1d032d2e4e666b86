export { formatCsv } from '../sheets/csv';
export { formatSvg } from '../sheets/svg';
export { formatTextSheets } from '../sheets/text';
