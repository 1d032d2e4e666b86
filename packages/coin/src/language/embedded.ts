import { unzipSync } from 'fflate';
import { type Language, type Manifest, once, openLanguage } from './language';

function decodeBase64(text: string): Uint8Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** Opens a language that `scripts/embed-models.ts` wrote into a module. `tables` is a zip archive in base 64. */
export function openEmbedded(manifest: Manifest, tables: string): Language {
  const archive = once(() => decodeBase64(tables));
  return openLanguage(
    manifest,
    (name) => unzipSync(archive(), { filter: (file): boolean => file.name === name })[name],
  );
}
