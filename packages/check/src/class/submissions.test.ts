import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { unzip } from './entries';
import { submissionsOf } from './submissions';

const ANSWER = 'def zzs(n): pass\n';

const zipOf = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, content]) => [name, typeof content === 'string' ? strToU8(content) : content]),
    ),
  );

async function inZip(files) {
  const bytes = zipOf(files);
  return submissionsOf(await unzip({ path: 'class.zip', size: bytes.length, read: () => bytes }));
}

async function filesOf(submission) {
  const [task] = await submission.tasks();
  return Object.keys((await task.job()).files).sort();
}

test('each folder, zip and Python file under the wrapping folder is a submission', async () => {
  const submissions = await inZip({
    'week/s10/src/a.py': ANSWER,
    'week/s10/src/words.txt': 'a',
    'week/s10/main.py': 'print(1)',
    'week/s2.zip': zipOf({ 'a.py': ANSWER }),
    'week/s1.py': ANSWER,
    'week/index.html': '',
    '__MACOSX/week/._s1.py': '',
  });
  expect(submissions.map(({ name }) => name)).toEqual(['s1.py', 's2.zip', 's10']);
  expect(await Promise.all(submissions.map(filesOf))).toEqual([['s1.py'], ['a.py'], ['a.py', 'words.txt']]);
});

test('a loose file gets only the neighbours that it names', async () => {
  const [first] = await inZip({
    'a.py': 'import b',
    'b.py': 'open("words.txt")',
    'c.py': ANSWER,
    'words.txt': '',
    'marks.csv': '',
  });
  expect(await filesOf(first)).toEqual(['a.py', 'b.py', 'words.txt']);
});

test('a damaged zip spoils only its own submission', async () => {
  const [bad, good] = await inZip({ 'a.zip': 'rubbish', 'b.py': ANSWER });
  await expect(bad.tasks()).rejects.toThrow('damaged zip');
  expect(await filesOf(good)).toEqual(['b.py']);
});
