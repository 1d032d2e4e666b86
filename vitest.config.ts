import { defineConfig } from 'vitest/config';

// Packages see each other's source, so a test never runs against a stale build.
const conditions: string[] = ['lab-source', 'node'];

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: { testTimeout: 120_000, hookTimeout: 120_000 },
});
