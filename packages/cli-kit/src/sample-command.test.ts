import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Sandbox } from './testing';

const buildFolder = mkdtempSync(join(tmpdir(), 'lab-sample-'));
const bin = join(buildFolder, 'sample.mjs');
const sandbox = new Sandbox(bin);

beforeAll(() =>
  build({
    entryPoints: ['src/testing/sample-command.ts'],
    outfile: bin,
    bundle: true,
    format: 'esm',
    platform: 'node',
    conditions: ['lab-source'],
    banner: { js: 'const require = process.getBuiltinModule;' },
  }),
);

afterAll(() => {
  sandbox.remove();
  rmSync(buildFolder, { recursive: true });
});

test.each(['bug', 'bug-in-timer'])('a %s is reported with a short trace and no source', (job) => {
  const { status, stderr } = sandbox.run([job]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^sample: unexpected error: TypeError: long .*\n +at .*fail.*sample\.mjs:\d+/);
  expect(stderr.length).toBeLessThan(2000);
});

test('a command ends even if the background compiler is waiting for a garbage collection', () => {
  for (let run = 0; run < 3; run++) expect(sandbox.run(['busy-compiler']).status).toBe(0);
});

describe('a long job', () => {
  test('that never pauses dies at once on Ctrl-C', async () => {
    const job = sandbox.watch(['at-once']);
    await job.printed('working');
    await job.interrupt();
    expect(job.child.signalCode).toBe('SIGINT');
  });

  test('that runs in slices tidies up on Ctrl-C', async () => {
    const job = sandbox.watch(['in-slices']);
    await job.listening();
    expect(await job.interrupt()).toEqual({ status: 130, stdout: 'working\ntidied\n', stderr: '' });
  });
});

describe('piped lines', () => {
  test('answer prompts and loops, with any line ending', () => {
    const stdout = 'hello Ada\ngot \ngot b\ngoodbye\n';
    expect(sandbox.run(['lines'], 'Ada\r\n\nb')).toEqual({ status: 0, stdout, stderr: 'Name? \n' });
  });

  test('may run out', () => {
    expect(sandbox.run(['lines']).stdout).toBe('hello undefined\ngoodbye\n');
  });

  test('are echoed without their control sequences', () => {
    expect(sandbox.run(['lines-echoed'], '\x1b[2JAda\n').stderr).toBe('Name? Ada\n');
  });

  test('do not keep a finished command alive', async () => {
    const game = sandbox.watch(['lines']);
    game.child.stdin.write('Ada\nquit\n');
    expect((await game.ended).status).toBe(0);
  });

  test.each([
    ['lines-echoed', 'hello Ada\ngoodbye\n'],
    ['lines-guarded', 'hello Ada\n'],
  ])('stop on Ctrl-C: %s', async (job, stdout) => {
    const game = sandbox.watch([job]);
    game.child.stdin.write('Ada\n');
    await game.printed('hello');
    expect(await game.interrupt()).toMatchObject({ status: 130, stdout });
  });
});

test('a sandbox kills what it started', async () => {
  const other = new Sandbox(bin);
  const job = other.watch(['at-once']);
  other.remove();
  await expect(job.printed('never')).rejects.toThrow('ended without printing');
});
