import { download } from './files';

/** A file that a job has made. */
export interface MadeFile {
  name: string;
  content: string | Uint8Array | Blob;
}

const TYPES: Record<string, string> = {
  csv: 'text/csv',
  json: 'application/json',
  pdf: 'application/pdf',
  png: 'image/png',
  svg: 'image/svg+xml',
  txt: 'text/plain',
};

export function saveFile({ name, content }: MadeFile): void {
  download(name, content, TYPES[name.slice(name.lastIndexOf('.') + 1)]);
}
