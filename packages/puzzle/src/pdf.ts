export { formatCover, formatPdf, type PdfOptions } from './sheets/pdf';
