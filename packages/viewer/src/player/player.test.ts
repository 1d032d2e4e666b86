import { Random } from '@lab/core';
import { paceOf } from '@lab/life/editor';
import { expect, test } from 'vitest';
import { Player } from './player';

const FRAME_MS = 1000 / 60;
/** The fake stage gets this many generations nearer its target in a frame. */
const STRIDE = 50n;

const settle = () => new Promise(setImmediate);

/** A stage whose pattern is only a number, which its frames give as their population. */
class FakeStage {
  pattern;
  generation = 0n;
  target = 0n;
  frames = 0;
  failure;

  open(pattern) {
    if (pattern < 0n) throw new Error('no such pattern');
    Object.assign(this, { pattern, generation: 0n, target: 0n });
  }
  goTo(generation) {
    this.target = generation > 0n ? generation : 0n;
  }
  step(generations) {
    this.goTo(this.target + generations);
  }
  stop() {
    this.target = this.generation;
  }
  frame(generations) {
    this.frames++;
    if (this.failure === 'dead') throw new Error('the stage is gone');
    if (this.failure) this.stop();
    else if (this.target === this.generation) this.target += generations;
    this.generation = this.target > this.generation + STRIDE ? this.generation + STRIDE : this.target;
    const { pattern: population, generation, target, failure } = this;
    return { pixels: new Uint8ClampedArray(4), failure, status: { population, generation, target, following: 'off' } };
  }
}

/** A player whose clock, and whose stage's worker, move only when they are told to. */
function rig() {
  const stage = new FakeStage();
  const [calls, answers, frameWaiters, taskWaiters] = [[], [], [], []];
  let time = 0;
  const remote = {};
  for (const name of ['open', 'goTo', 'step', 'stop', 'frame']) {
    remote[name] = (...given) =>
      new Promise((resolve, reject) =>
        calls.push(() => {
          try {
            const result = stage[name](...given);
            answers.push(() => resolve(result));
          } catch (error) {
            answers.push(() => reject(error));
          }
        }),
      );
  }
  const player = new Player(remote, {
    now: () => time,
    nextFrame: () => new Promise((resolve) => frameWaiters.push(resolve)),
    nextTask: () => new Promise((resolve) => taskWaiters.push(resolve)),
  });
  const shown = [];
  player.subscribe(() => {
    if (player.status && player.status !== shown.at(-1)) shown.push(player.status);
  });
  const run = async (queue, count = Infinity) => {
    for (const next of queue.splice(0, count)) next();
    await settle();
  };
  const serve = () => run(calls, 1);
  const answer = () => run(answers, 1);
  const tick = () => {
    time += FRAME_MS;
    return run([...frameWaiters.splice(0), ...taskWaiters.splice(0)]);
  };
  const drain = async () => {
    await settle();
    while (calls.length + answers.length > 0) await (calls.length > 0 ? serve() : answer());
  };
  return {
    ...{ player, stage, shown, serve, answer, tick },
    open: (pattern, then) => player.open((opened) => opened.open(pattern), then),
    isIdle: () => calls.length + answers.length + frameWaiters.length + taskWaiters.length === 0,
    async pass(frames) {
      for (let frame = 0; frame < frames; frame++) await drain().then(tick);
      await drain();
    },
    async passHidden(tasks) {
      for (let task = 0; task < tasks; task++) await drain().then(() => run(taskWaiters));
    },
  };
}

test.each([0, 3, 4, 5, 6, 9])('speed %i plays at its pace', async (speed) => {
  const { player, open, pass } = rig();
  player.setSpeed(speed);
  open(1n, 'play');
  await pass(124);
  const { framesPerSecond, step } = paceOf(speed);
  const steps = Number(player.status.generation / step);
  expect(Math.abs(steps - 2 * framesPerSecond)).toBeLessThanOrEqual(speed < 6 ? 1 : 3);
});

test('a pattern that is opened while another plays is at generation 0', async () => {
  const { player, stage, open, pass, tick } = rig();
  player.setSpeed(10);
  open(1n, 'play');
  await pass(5);
  open(2n);
  for (let frame = 0; frame < 3; frame++) await tick();
  await pass(5);
  expect([player.state, player.status.population, player.status.generation]).toEqual(['paused', 2n, 0n]);
  expect(stage.generation).toBe(0n);
});

test('a refused pattern leaves the former one, or nothing', async () => {
  const { player, open, pass } = rig();
  const stateAfterRefusal = async () => {
    await Promise.all([expect(open(-1n, 'play')).rejects.toThrow('no such pattern'), pass(4)]);
    return [player.state, player.status?.population];
  };
  expect(await stateAfterRefusal()).toEqual(['empty', undefined]);
  open(1n);
  expect(await stateAfterRefusal()).toEqual(['paused', 1n]);
});

test('a journey goes on while the screen stands still, settles when it is shown, and can be given up', async () => {
  const { player, stage, open, pass, passHidden } = rig();
  open(1n);
  await pass(4);
  const arrival = player.goTo(1000).then(() => player.status.generation);
  await pass(1);
  await passHidden(30);
  expect(stage.generation).toBe(1000n);
  await pass(2);
  expect(await arrival).toBe(1000n);
  const givenUp = player.goTo(1e9);
  await pass(3);
  player.pause();
  await Promise.all([givenUp, pass(4)]);
  expect([player.state, player.status.generation, player.status.target]).toEqual([
    'paused',
    stage.generation,
    stage.generation,
  ]);
});

test.each([
  ['out of memory', 'out of memory'],
  ['dead', 'the stage is gone'],
])('a stage that is %s pauses the player, which says why and asks no more', async (failure, error) => {
  const { player, stage, open, pass, isIdle } = rig();
  player.setSpeed(20);
  open(1n, 'play');
  await pass(5);
  stage.failure = failure;
  await pass(6);
  expect([player.state, player.error, isIdle()]).toEqual(['paused', error, true]);
  stage.failure = undefined;
  player.play();
  await pass(3);
  expect([player.state, player.error]).toEqual(['playing', undefined]);
});

test('many orders in one turn cost one frame, and a closed player asks for none', async () => {
  const { player, stage, open, pass, isIdle } = rig();
  open(1n);
  await pass(4);
  stage.frames = 0;
  for (let count = 0; count < 10; count++) player.step();
  await pass(4);
  expect([player.status.generation, stage.frames, isIdle()]).toEqual([10n, 1, true]);
  player.play();
  player.close();
  await pass(3);
  expect([player.state, stage.frames, isIdle()]).toEqual(['closed', 1, true]);
});

/** What the actions mean to a player that does each at once. Where time was stopped in motion, the generation is unknown. */
const MODEL = {
  open: (_, pattern, plays) => ({ pattern, plays, generation: plays ? undefined : 0n }),
  play: (model) => ({ ...model, plays: true, generation: undefined }),
  pause: (model) => ({
    ...model,
    plays: false,
    generation: model.generation === 0n && !model.hasMoved ? 0n : undefined,
  }),
  goTo: (model, generation) => ({ ...model, plays: false, generation, hasMoved: true }),
  step(model, generations) {
    const generation = model.generation === undefined ? undefined : model.generation + generations;
    return MODEL.goTo(model, generation < 0n ? 0n : generation);
  },
};

test('any actions, with any delays of the worker and the screen, end as in the plain model', async () => {
  for (let seed = 1; seed <= 300; seed++) {
    const random = new Random(seed);
    const below = (count) => Math.floor(random.random() * count);
    const { player, stage, shown, open, serve, answer, tick, pass, isIdle } = rig();
    let model = {};
    /** The patterns whose time was left alone until they had been seen, and the latest to have opened. */
    const untouched = new Set();
    let [patterns, latest] = [0n, 0n];
    const openAnother = () => {
      const [pattern, plays] = [++patterns, below(2) === 0];
      open(pattern, plays ? 'play' : 'pause').then(() => {
        latest = pattern;
      });
      untouched.add(pattern);
      model = MODEL.open(model, pattern, plays);
    };
    const move = (name, action, amount) => {
      action();
      if (name === 'goTo' || name === 'step') untouched.delete(model.pattern);
      model = MODEL[name](model, amount);
    };
    const actions = [
      openAnother,
      () => {
        open(-1n, 'play').catch(() => {});
        model = MODEL.pause(model);
        return pass(1);
      },
      () => move('play', () => player.play()),
      () => move('pause', () => player.pause()),
      (generation = BigInt(below(200))) => move('goTo', () => player.goTo(generation), generation),
      (sign = 2 * below(2) - 1) => move('step', () => player.step(sign), BigInt(sign) * paceOf(player.speed).step),
      () => player.setSpeed(4 + below(5)),
      ...[serve, answer, tick].flatMap((event) => [event, event, event, event]),
    ];
    let seen = player.status;
    const late = [];
    player.subscribe(() => {
      if (player.status !== seen && player.status.population < latest) late.push(player.status);
      seen = player.status;
    });
    openAnother();
    for (let count = 0; count < 50; count++) {
      const pending = actions[below(actions.length)]();
      if (pending instanceof Promise) await pending;
      expect(player.isPlaying, `seed ${seed}`).toBe(model.plays);
    }
    await pass(12);

    const firstSeen = [...untouched].map((pattern) => shown.find(({ population }) => population === pattern));
    expect(
      {
        state: player.state,
        pattern: player.status.population,
        generation: model.plays ? undefined : player.status.generation,
        isIdle: isIdle(),
        late,
        movedUnseen: firstSeen.filter((status) => status?.generation > 0n),
      },
      `seed ${seed}`,
    ).toEqual({
      state: model.plays ? 'playing' : 'paused',
      pattern: model.pattern,
      generation: model.plays ? undefined : (model.generation ?? stage.generation),
      isIdle: !model.plays,
      late: [],
      movedUnseen: [],
    });
  }
});
