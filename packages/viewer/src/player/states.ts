// The player's states, and every change between them.
//
// A stage carries out its orders in turn and answers later. So an answer names the state in which it was asked for,
// and changes nothing if the player has since left that state.

/** What time does while a pattern is open. `seeking` is on the way to a generation, and pauses there. */
type Motion = { name: 'paused' } | { name: 'seeking' } | { name: 'playing' };

/** `next` is what follows if the pattern opens, and `otherwise` if it does not. */
type Opening = { name: 'opening'; request: object; next: 'seeking' | 'playing'; otherwise: 'empty' | 'seeking' };

export type State = { name: 'empty' } | Opening | Motion | { name: 'closed' };

export type Event =
  | { name: 'play' | 'pause' | 'seek' | 'close' }
  | { name: 'open'; request: object; plays: boolean }
  | { name: 'opened' | 'refused'; request: object }
  | { name: 'frame'; askedIn: State; isOnTheWay: boolean }
  | { name: 'failure'; askedIn: State };

function whileOpening(state: Opening, event: Event): State {
  switch (event.name) {
    case 'play':
      return { ...state, next: 'playing' };
    case 'pause':
    case 'seek':
      return { ...state, next: 'seeking' };
    case 'opened':
      return event.request === state.request ? { name: state.next } : { ...state, otherwise: 'seeking' };
    case 'refused':
      return event.request === state.request ? { name: state.otherwise } : state;
    default:
      return state;
  }
}

function whileOpen(state: Motion, event: Event): State {
  switch (event.name) {
    case 'play':
      return state.name === 'playing' ? state : { name: 'playing' };
    case 'pause':
      return { name: 'paused' };
    case 'seek':
      return { name: 'seeking' };
    case 'frame': {
      const name = event.isOnTheWay ? 'seeking' : 'paused';
      return event.askedIn !== state || state.name === 'playing' || state.name === name ? state : { name };
    }
    case 'failure':
      return event.askedIn === state ? { name: 'paused' } : state;
    default:
      return state;
  }
}

export function stateAfter(state: State, event: Event): State {
  if (state.name === 'closed' || event.name === 'close') return { name: 'closed' };
  if (event.name === 'open') {
    const otherwise = state.name === 'opening' ? state.otherwise : state.name === 'empty' ? 'empty' : 'seeking';
    return { name: 'opening', request: event.request, next: event.plays ? 'playing' : 'seeking', otherwise };
  }
  if (state.name === 'empty') return state;
  return state.name === 'opening' ? whileOpening(state, event) : whileOpen(state, event);
}
