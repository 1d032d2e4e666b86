export { formatPdf, type PdfOptions } from './sheets/pdf';
