// A camera that follows something with no known period.
import { type Bounds, widen } from '../../../cells/bounds';
import { crop } from '../../../cells/crop';
import { greatest } from '../../../numbers';
import { around, type Path, type Sighting } from '../../camera';
import { extentOf, frontOf, middleOf, movedBy, type Point, withMargin } from '../../geometry';
import { type Lattice, placeCells, type Shift } from '../../lattice';

/** The path has at most this many straight legs, so that the camera does not shake. */
const MOST_LEGS = 6n;
/** A front is this many cells deep, and has at least as many around it in the picture. */
const FRONT_DEPTH = 24n;
/** An edge is a front if it has advanced this many times as far as the opposite one. */
const CLEAR_LEAD = 3n;

/** How the camera moves, and what it sees at the start. */
export interface Track {
  path: Path;
  wanted: Bounds;
}

/** A path that keeps pace with the middles of the sightings. */
function trackingPath(sightings: Sighting[]): Path {
  const [first, last] = [sightings[0], sightings[sightings.length - 1]];
  const legOf = ({ generation }: Sighting): bigint => (generation * MOST_LEGS) / (last.generation + 1n);
  const turns = sightings.filter(
    (each, index) => each === first || each === last || legOf(each) > legOf(sightings[index - 1]),
  );
  const start = middleOf(first.box);
  const places = turns.map(({ box }) => middleOf(movedBy(box, -start.x, -start.y)));
  return (generation: bigint): Shift => {
    const next = turns.findIndex((turn) => turn.generation > generation);
    if (next < 0) return { ...places[places.length - 1], per: 1n };
    const [from, to] = [places[next - 1], places[next]];
    const toGo = turns[next].generation - generation;
    const gone = generation - turns[next - 1].generation;
    return { x: from.x * toGo + to.x * gone, y: from.y * toGo + to.y * gone, per: toGo + gone };
  };
}

/** Whether the subject wanders off rather than spreads, as a ship of unknown period does. */
export function wanders(sightings: Sighting[]): boolean {
  const widest = sightings.map(({ box }) => extentOf(box)).reduce(greatest);
  return 2n * extentOf(around(sightings)) > 3n * widest;
}

/** Keeps all of the subject in view. */
export function trackWhole(sightings: Sighting[]): Track {
  const path = trackingPath(sightings);
  return { path, wanted: withMargin(around(sightings, path)) };
}

/** The way that the edge faces which has advanced furthest, if it is a front. */
function headingOf(first: Bounds, last: Bounds): Point | undefined {
  const west = first.x - last.x;
  const north = first.y - last.y;
  const east = last.width - first.width - west;
  const south = last.height - first.height - north;
  const furthest = [west, north, east, south].reduce(greatest);
  const edges = [
    { x: 1n, y: 0n, advance: east, opposite: west },
    { x: -1n, y: 0n, advance: west, opposite: east },
    { x: 0n, y: 1n, advance: south, opposite: north },
    { x: 0n, y: -1n, advance: north, opposite: south },
  ];
  return edges.find(
    ({ advance, opposite }) => advance === furthest && advance > greatest(FRONT_DEPTH, CLEAR_LEAD * opposite),
  );
}

/** Keeps pace with the front of something that stretches one way, as a dirty puffer or a breeder does. */
export function trackFront(sightings: Sighting[], lattice: Lattice): Track | undefined {
  const start = sightings[0].box;
  const heading = headingOf(start, sightings[sightings.length - 1].box);
  if (!heading) return undefined;
  const fronts = sightings.map((sighting) => {
    const strip = frontOf(sighting.box, heading.x, heading.y, FRONT_DEPTH);
    return { ...sighting, box: placeCells(crop(sighting.cells, lattice.cover(strip)), lattice) ?? strip };
  });
  return { path: trackingPath(fronts), wanted: widen(start, greatest(FRONT_DEPTH, extentOf(start) / 2n)) };
}
