import { Random } from '@lab/core';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Desk } from './desk';
import { FakeStorage, FakeTab } from './fake-browser';
import { Shelf } from './shelf';

// Packing takes a while on the fake clock, and leaves the data readable.
vi.mock('./link', () => {
  const later = (step) => new Promise((resolve) => setTimeout(resolve, 30)).then(step);
  return {
    formatLink: (world, stored) => later(() => `#${world}/${JSON.stringify(stored)}`),
    parseLink: (hash) => later(() => (hash === '#w' ? undefined : JSON.parse(hash.slice(3)))),
  };
});

const FORMAT = {
  version: 1,
  example: () => ({ text: 'example', tab: 'make' }),
  read: ({ text, tab }) => ({ text: text.toString(), tab }),
  title: ({ text }) => text,
  viewFields: ['tab'],
  isHandout: ({ tab }) => tab === 'handout',
};
const linkTo = (data) => `#w/${JSON.stringify({ version: 1, data })}`;
const HANDOUT = { text: 'quiz', tab: 'handout' };
const wait = (milliseconds = 1000) => vi.advanceTimersByTimeAsync(milliseconds);

/** A tab with the page in it. As in the shell, each arrival leaves the desk and opens it again. */
class Visitor {
  warnings = [];

  constructor(hash = '#w') {
    this.tab = new FakeTab(hash);
    this.reload();
  }
  reload() {
    this.desk?.leave();
    this.desk = new Desk('w', FORMAT, (message) => this.warnings.push(message));
    this.arrive();
  }
  arrive() {
    this.desk.leave();
    const arrival = {};
    this.arrival = arrival;
    this.desk.open().then(() => {
      if (this.arrival === arrival) this.arrival = undefined;
    });
  }
  follow(hash) {
    this.tab.pushState(null, '', hash);
    this.arrive();
  }
  go(steps) {
    if (!this.tab.entries[this.tab.index + steps]) return;
    this.tab.index += steps;
    this.arrive();
  }
  type(more) {
    this.desk.update({ ...this.desk.state, text: this.desk.state.text + more });
  }
  hearOf(id) {
    this.tab.dispatchEvent(Object.assign(new Event('storage'), { key: this.desk.shelf.keyOf(id) }));
  }
}

async function arrived(hash) {
  const visitor = new Visitor(hash);
  await wait();
  return visitor;
}

function changeElsewhere(id, changes) {
  const shelf = new Shelf('w');
  const piece = shelf.get(id);
  shelf.put({ ...piece, edited: true, data: { ...piece.data, ...changes } });
}

const editedTexts = () => new Shelf('w').list().flatMap(({ edited, data }) => (edited ? data.text : []));

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('localStorage', new FakeStorage());
  vi.stubGlobal('navigator', {});
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('looking is kept over a reload, but is no edit and pushes no work out', async () => {
  const visitor = await arrived();
  visitor.type('!');
  for (let count = 0; count < 40; count++) {
    visitor.desk.begin({ text: `library ${count}`, tab: 'make' });
    visitor.desk.update({ ...visitor.desk.state, tab: 'play' });
    await wait(1);
  }
  visitor.reload();
  await wait();
  expect(visitor.desk.state).toEqual({ text: 'library 39', tab: 'play' });
  expect(editedTexts()).toEqual(['example!']);
});

test("the teacher's link leads back to the student's work, which can be begun afresh", async () => {
  (await arrived(linkTo(HANDOUT))).type(' answered');
  expect((await arrived(linkTo({ ...HANDOUT, text: 'other' }))).desk.state.text).toBe('other');
  expect((await arrived()).desk.state.text).toBe('quiz answered');
  const { desk } = await arrived(linkTo(HANDOUT));
  expect([desk.state.text, desk.canRestart]).toEqual(['quiz answered', true]);
  desk.restart();
  expect([desk.state, desk.canRestart, editedTexts()]).toEqual([HANDOUT, false, ['quiz answered']]);
});

test('any other link opens as it was sent', async () => {
  const link = linkTo({ text: 'shared', tab: 'make' });
  (await arrived(link)).type('!');
  expect((await arrived(link)).desk.state.text).toBe('shared');
});

test.each([
  ['her work, from the same tab', true, true],
  ['her work, from another tab', true, false],
  ['the example, from the same tab', false, true],
  ['the example, from another tab', false, false],
])('the menu leads a teacher who tries her link to %s', async (_, hasWork, isSameTab) => {
  let teacher = await arrived();
  if (hasWork) teacher.type('!');
  if (isSameTab) teacher.follow(linkTo(HANDOUT));
  else teacher = new Visitor(linkTo(HANDOUT));
  await wait();
  teacher.type(' tried');
  teacher.follow('#w');
  await wait();
  expect(teacher.desk.state.text).toBe(hasWork ? 'example!' : 'example');
});

test('another tab that looks at the work, or names it, makes no second version; one that edits it does', async () => {
  const visitor = await arrived();
  visitor.type('!');
  const { id } = visitor.desk;
  changeElsewhere(id, { tab: 'play' });
  new Shelf('w').rename(id, 'Named');
  visitor.hearOf(id);
  visitor.type('?');
  expect([visitor.warnings, visitor.desk.shelf.list()]).toMatchObject([[], [{ id, name: 'Named' }]]);
  changeElsewhere(id, { text: 'theirs' });
  visitor.hearOf(id);
  expect(editedTexts().sort()).toEqual(['example!?', 'theirs']);
  expect(visitor.warnings).toEqual([expect.stringContaining('another tab')]);
});

test.each(Array.from({ length: 40 }, (_, seed) => seed))(
  'random actions lose and mix up nothing, seed %i',
  async (seed) => {
    const random = new Random(seed);
    const pick = (list) => list[random.randint(0, list.length - 1)];
    const visitor = new Visitor();
    const { tab } = visitor;
    // An edit adds a word to a text, so the text that was typed must stay the start of one on the shelf.
    const typed = [];
    const shownAt = new Map();
    const whileOpen = [
      (word) => {
        visitor.type(word);
        typed.push(visitor.desk.state.text);
      },
      (word) => visitor.desk.state.tab !== 'handout' && visitor.desk.update({ ...visitor.desk.state, tab: word }),
      (word) => visitor.desk.begin({ text: word, tab: 'make' }),
      () => visitor.desk.restart(),
      (word) => {
        const { id, shelf } = visitor.desk;
        if (!shelf.get(id)) return;
        const text = shelf.get(id).data.text + word;
        changeElsewhere(id, { text });
        typed.push(text);
        // A tab that is asleep hears nothing.
        if (pick([true, false])) visitor.hearOf(id);
      },
      () => {
        const pieces = visitor.desk.shelf.list();
        if (pieces.length === 0) return;
        visitor.desk.pushEntry(pick(pieces).id);
        visitor.arrive();
      },
    ];
    const anyTime = [
      () => visitor.go(pick([-2, -1, 1])),
      (word) => visitor.follow(pick(['#w', '#w/damaged', linkTo(HANDOUT), linkTo({ text: word, tab: 'make' })])),
    ];

    for (let step = 0; step < 60; step++) {
      pick(visitor.arrival ? anyTime : [...whileOpen, whileOpen[0], ...anyTime])(` ${step}.`);
      await wait(pick([0, 10, 40, 40, 500]));
      if (visitor.arrival) continue;
      // An entry goes on showing the work that it showed, as far as that has come.
      const entry = tab.entries[tab.index];
      const [root] = visitor.desk.state.text.match(/^(example|quiz| \d+\.)/);
      if (visitor.desk.shelf.get(visitor.desk.id)?.edited) shownAt.set(entry, shownAt.get(entry) ?? root);
      expect(root).toBe(shownAt.get(entry) ?? root);
      expect(tab.state.id).toBe(visitor.desk.id);
      if (tab.hash.startsWith('#w/{')) expect(tab.hash).toContain(`"text":"${root}`);
    }

    await wait();
    const kept = editedTexts();
    expect(typed.filter((text) => !kept.some((each) => each.startsWith(text)))).toEqual([]);
    const { state } = visitor.desk;
    if (state.text !== 'example') expect(tab.hash).toBe(linkTo(state));
    const gaps = tab.addressTimes.slice(1).map((time, index) => time - tab.addressTimes[index]);
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(400);
    visitor.reload();
    await wait();
    expect(visitor.desk.state.text.startsWith(state.text)).toBe(true);
  },
);
