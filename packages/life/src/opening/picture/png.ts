import { readPng as readPixels } from '@lab/core/png';
import { checkPixels, type Raster } from './raster';

export function readPng(bytes: Uint8Array): Raster {
  return readPixels(bytes, checkPixels);
}
