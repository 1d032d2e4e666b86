import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { encodeVideo } from './node';

const film = {
  style: { palette: ['white', 'navy'], cellSize: 8, fps: 2 },
  mostFrames: 2,
  drawing: () => [Uint8Array.of(0, 1), Uint8Array.of(1, 0)].map((cells) => ({ width: 2, height: 1, cells })),
};

test('a wrong argument is named', async () => {
  await expect(encodeVideo(film.drawing())).rejects.toThrow(/film must be an animation/);
  await expect(encodeVideo({ ...film, style: undefined })).rejects.toThrow(/style must be/);
  await expect(encodeVideo(film, { format: 'avi' })).rejects.toMatchObject({ option: 'format' });
});

describe.skipIf(!process.env.CI && spawnSync('ffmpeg', ['-version']).error)('with ffmpeg', () => {
  test('a film needs no options to become an MP4', async () => {
    const { bytes, seconds, frames } = await encodeVideo(film);
    expect([new TextDecoder().decode(bytes.subarray(4, 8)), seconds, frames]).toEqual(['ftyp', 4, 2]);
  });

  test('a signal stops it with its reason', async () => {
    const controller = new AbortController();
    const options = { signal: controller.signal, onProgress: () => controller.abort(new Error('enough')) };
    await expect(encodeVideo(film, options)).rejects.toThrow('enough');
  });
});
