// Signals that stay the same when a neighbourhood is turned or mirrored. An isotropic rule that is split on these takes
// about half the gates that it takes when split on single cells.
import { CENTRE, type Circuit, type Signal } from './circuit';

/** Four cells in turn round the centre. Each corner lies between the edge of the same index and the next. */
type Four = [Signal, Signal, Signal, Signal];

const EDGES: Four = [1, 5, 7, 3];
const CORNERS: Four = [2, 8, 6, 0];

/** The two pairs of opposite cells among four: whether each has exactly one alive, and whether both. */
function opposites(circuit: Circuit, [a, b, c, d]: Four): Record<'one' | 'both', [Signal, Signal]> {
  return {
    one: [circuit.add('xor', a, c), circuit.add('xor', b, d)],
    both: [circuit.add('and', a, c), circuit.add('and', b, d)],
  };
}

/** In the order that gave the fewest gates in a search over rules of Golly's collection. */
export function addInvariants(circuit: Circuit): Signal[] {
  const edges = opposites(circuit, EDGES);
  const corners = opposites(circuit, CORNERS);
  // A live corner with just one live edge beside it tells how the corners are turned against the edges.
  const lopsided = CORNERS.map((corner, index) =>
    circuit.add('and', corner, circuit.add('xor', EDGES[index], EDGES[(index + 1) % 4])),
  );
  return [
    circuit.add('xor', ...corners.both),
    circuit.add('and', ...edges.one),
    circuit.add('or', ...corners.both),
    circuit.add('xor', ...corners.one),
    circuit.add('or', ...edges.both),
    circuit.add('and', ...corners.one),
    lopsided.reduce((sum, next) => circuit.add('xor', sum, next)),
    lopsided.reduce((any, next) => circuit.add('or', any, next)),
    CENTRE,
    circuit.add('or', ...edges.one),
    circuit.add('xor', ...edges.both),
    circuit.add('and', ...edges.both),
  ];
}
