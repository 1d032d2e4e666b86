import { openEmbedded } from '../../language/embedded';
import { type Language, once } from '../../language/language';
import { MANIFEST, TABLES } from './model.generated';

/** English, as trained by `scripts/languages/english.ts`. */
export const english: () => Language = once(() => openEmbedded(MANIFEST, TABLES));
