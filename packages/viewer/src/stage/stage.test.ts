import { builtInPattern, patternFromData, patternToData } from '@lab/life/ui/patterns';
import { expect, test } from 'vitest';
import { EditingStage } from '../editing/editing-stage';
import { LIGHT } from '../frame';
import { Player } from '../player/player';
import { Stage } from './stage';

const GLIDER = 'x = 3, y = 3\nbo$2bo$3o!';

const dataOf = (name) => patternToData(builtInPattern(name));

function opened(stage, pattern, options) {
  stage.setDisplay({ width: 240, height: 120, pixelRatio: 1, theme: LIGHT, showsTrails: false });
  stage.open(pattern, options);
  return stage;
}

/** The frame at which the stage has nothing left to do. */
function atRest(stage) {
  for (;;) {
    const frame = stage.frame();
    if (frame.status.generation === frame.status.target && frame.status.following !== 'searching') return frame;
  }
}

function liveCellsShown(stage, generations = 0n) {
  stage.step(generations);
  return atRest(stage).pixels.filter((red, index) => index % 4 === 0 && red < 0x80).length;
}

test('a ship that is followed stays in view, and one that is not is found again only after a leap', () => {
  const stage = opened(new Stage(), GLIDER, { follow: true });
  expect([liveCellsShown(stage), liveCellsShown(stage, 4001n)]).toEqual([5, 5]);
  stage.stopFollowing();
  expect(liveCellsShown(stage, 4000n)).toBe(0);
  stage.goTo(10n ** 12n);
  expect(liveCellsShown(stage)).toBe(5);
});

test('a pattern or an option that is refused leaves the former pattern', () => {
  const stage = opened(new Stage(), dataOf('pulsar'), { generation: 1 });
  expect(() => stage.open('x = 3, y = 1\n3o$?!')).toThrow('line 2');
  expect(() => stage.open(GLIDER, { largestCell: 0 })).toThrow(expect.objectContaining({ option: 'largestCell' }));
  expect(atRest(stage).status).toMatchObject({ generation: 1n, population: 56n });
  expect(() => new Stage().frame()).toThrow('no pattern is open');
});

test('a rule of many states is painted in fading colours', () => {
  const { pixels } = atRest(opened(new Stage(), 'x = 3, y = 1, rule = 345/2/4\nABC!'));
  expect(new Set(new Uint32Array(pixels.buffer, 0, pixels.length / 4)).size).toBe(4);
});

test('a ship that is turned is followed on its new course', () => {
  const stage = opened(new EditingStage(), GLIDER, { follow: true });
  atRest(stage);
  stage.selectAll();
  stage.editor.turnSelection('rotate 180');
  expect([liveCellsShown(stage, 4n), liveCellsShown(stage, 4000n)]).toEqual([5, 5]);
});

test('a selection that is no ship is not followed, and the stage says so', () => {
  const stage = opened(new EditingStage(), dataOf('block'));
  stage.selectAll();
  stage.follow();
  expect(atRest(stage)).toMatchObject({ notice: 'the selection is not a ship', status: { following: 'off' } });
});

test('a player plays a stage of its own thread', async () => {
  const player = soonPlayer(new Stage());
  player.open((stage) => stage.open(dataOf('acorn')));
  await player.goTo(5206);
  expect([player.state, player.status.population]).toEqual(['paused', 633n]);
  expect(patternFromData(player.stage.pattern()).generation).toBe(5206n);
});

const scripted = (commands) => `#C [[ ${commands} ]]\n${GLIDER}`;

function soonPlayer(stage) {
  const pause = () => new Promise(setImmediate);
  return new Player(stage, { now: () => 0, nextFrame: pause, nextTask: pause });
}

test("a script's camera keeps what the viewer has panned and zoomed, until it is reframed", () => {
  const stage = opened(new Stage(), scripted('Z 4 TRACK 1/4 1/4'));
  const first = atRest(stage) && stage.areaInView();
  expect(first.width).toBe(61n);
  stage.pan(40, 0);
  stage.zoom(2);
  stage.step(400n);
  expect(atRest(stage).side).toBeCloseTo(8);
  expect(stage.areaInView().x).toBe(first.x + 15n + 10n + 100n);
  stage.reframe();
  expect(atRest(stage) && stage.areaInView()).toEqual({ ...first, x: first.x + 100n, y: first.y + 100n });
});

test("a player takes the script's pace until a speed is set, halts on its stop, and can play on", async () => {
  const player = soonPlayer(new Stage());
  await player.open((stage) => stage.open(scripted('STEP 4 STOP 10')), 'play');
  await expect.poll(() => player.state).toBe('paused');
  expect([player.status.generation, player.pace, player.speed]).toEqual([10n, { framesPerSecond: 60, step: 4n }, 8]);
  player.setSpeed(6);
  player.play();
  await expect.poll(() => player.status.generation).toBeGreaterThan(10n);
  expect(player.pace.step).toBe(1n);
  player.close();
});

test("a script's colours and labels are shown, and its loop ends with an edit", () => {
  const stage = opened(new EditingStage(), scripted('Z 4 LOOP 2 COLOR BACKGROUND Navy LABEL 1 1 4 "hi" STARS'));
  expect(atRest(stage)).toMatchObject({ background: '#000080', labels: [{ lines: ['hi'], x: 120, y: 60 }] });
  expect(stage.directions().notice).toMatch('STARS');
  const played = () => [1, 2, 3].map(() => stage.frame(1n).status.generation);
  expect(played()).toEqual([1n, 0n, 1n]);
  stage.goTo(0n);
  atRest(stage);
  stage.selectAll();
  stage.editor.turnSelection('rotate 180');
  expect(played()).toEqual([1n, 2n, 3n]);
});
