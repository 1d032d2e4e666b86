import type { ComponentType } from 'preact';
import type { StateFormat } from '../state/format';

/** What the shell gives to a world's view. Back, forward and a new link mount the view afresh. */
export interface WorldProps<State> {
  state: State;
  /** What the visitor has called the work in hand, under Recent work. */
  name?: string;
  /** Changes the work in hand, in the address and in the browser's storage too. */
  update(next: State | ((latest: State) => State)): void;
  /** Starts other work, such as a new deal. Back returns to the work before. The top of the world comes into view. */
  begin(next: State): void;
  /** The full address that opens a state, such as one without its answers. Fails if the state is too large. */
  linkTo(state: State): Promise<string>;
}

export interface World<State> extends StateFormat<State> {
  View: ComponentType<WorldProps<State>>;
  /** A small square picture of a piece, for the list of recent work. Without it the card's is shown. */
  Thumbnail?: ComponentType<{ state: State }>;
}

/** What the first screen and the menu know of a world before its code is loaded. */
export interface WorldCard {
  /** Names the world in links and in storage, so it never changes. */
  id: string;
  name: string;
  /** A sentence or two on what a visitor can do there. */
  summary: string;
  /** A decoration twice as wide as it is high. It is part of the first view, so it imports no package. */
  Picture: ComponentType;
  // biome-ignore lint/suspicious/noExplicitAny: Each world has its own state, which the shell only hands back to it.
  load(): Promise<{ world: World<any> }>;
}
