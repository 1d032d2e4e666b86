import { afterEach, expect, test, vi } from 'vitest';
import { FakeStorage } from './fake-browser';
import { MOST_ONLY_OPENED, Shelf } from './shelf';

afterEach(() => vi.unstubAllGlobals());

const piece = (time, edited) => ({ id: `id${time}`, title: 'T', time, edited, version: 1, data: 0 });

function shelfIn(storage = new FakeStorage(), persist = async () => true) {
  vi.stubGlobal('localStorage', storage);
  vi.stubGlobal('navigator', { storage: { persist } });
  return new Shelf('life');
}

test('the first edit asks the browser to keep the storage, and looking does not', () => {
  const persist = vi.fn(async () => true);
  const shelf = shelfIn(new FakeStorage(), persist);
  shelf.put(piece(1, false));
  expect(persist).not.toHaveBeenCalled();
  for (const time of [2, 3]) shelf.put(piece(time, true));
  expect(persist).toHaveBeenCalledOnce();
});

test('only what was merely opened is dropped, and worlds keep apart', () => {
  const [shelf, other] = [shelfIn(), new Shelf('coin')];
  other.put(piece(0, false));
  for (let time = 1; time <= 200; time++) shelf.put(piece(time, time <= 100));
  const times = (edited) => shelf.list().flatMap((each) => (each.edited === edited ? each.time : []));
  expect(times(true)).toHaveLength(100);
  expect(times(false)).toEqual(Array.from({ length: MOST_ONLY_OPENED }, (_, age) => 200 - age));
  expect(other.list()).toEqual([piece(0, false)]);
});

test('in a full storage what was only opened makes way, and the rest stays in memory until there is room', () => {
  const shelf = shelfIn(new FakeStorage(2 * JSON.stringify(piece(1, false)).length));
  for (const time of [1, 2, 3]) shelf.put(piece(time, time > 1));
  expect(() => shelf.put(piece(4, true))).toThrow('storage is full');
  const times = (of) => of.list().map(({ time }) => time);
  expect([times(shelf), times(new Shelf('life'))]).toEqual([
    [4, 3, 2],
    [3, 2],
  ]);
  shelf.remove('id2');
  shelf.put(piece(4, true));
  expect([shelf.isRefused('id4'), times(new Shelf('life'))]).toEqual([false, [4, 3]]);
});

test('each edited piece has a title of its own, and a name outlasts changes and protects its piece', () => {
  const shelf = shelfIn();
  const keep = (each) => shelf.put(shelf.revised(each));
  for (const time of [1, 2, 3, 2, 1]) keep(piece(time, true));
  expect(shelf.list().map(({ title }) => title)).toEqual(['T (3)', 'T (2)', 'T']);
  keep(piece(4, false));
  shelf.rename('id4', ' Mine ');
  keep(piece(4, false));
  expect(shelf.get('id4')).toMatchObject({ name: 'Mine', edited: true });
  shelf.rename('id4', '');
  expect(shelf.get('id4').name).toBeUndefined();
});
