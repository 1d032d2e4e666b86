// From a soup to the apgcodes of its ash.
import { Catalogue } from './catalogue';
import type { SearchRule } from './search-rule';
import type { Soup } from './seeded-soup';
import { settleSoup } from './settling';
import { Overgrown, SoupPlane } from './soup-plane';

/** A soup with a cluster that neither repeats nor grows is sent on this often, this far, and then traced this long. */
const RETRIES = 5;
const RETRY_GENERATIONS = 10_000;
const RETRY_TRACE = 4000;

/** Takes the census of one soup after another. */
export class AshSorter {
  readonly plane: SoupPlane;
  readonly #catalogue: Catalogue;

  constructor(rule: SearchRule) {
    this.plane = new SoupPlane(rule);
    this.#catalogue = new Catalogue(this.plane);
  }

  /** An apgcode for each object that a soup leaves, or undefined if the soup defeats the search. */
  ashOf(soup: Soup): string[] | undefined {
    try {
      this.plane.loadSoup(soup);
      return this.#sortAsh(settleSoup(this.plane));
    } catch (error) {
      if (error instanceof Overgrown) return undefined;
      throw error;
    }
  }

  #sortAsh(firstTrace: number): string[] | undefined {
    const { plane } = this;
    for (let retries = 0; ; retries++) {
      const clusters = plane.clustersAfter(retries === 0 ? firstTrace : RETRY_TRACE);
      const { generation } = plane;
      const apgcodes: string[] = [];
      let isSorted = true;
      for (let at = 0; at < clusters.end; at = clusters.after(at)) {
        const codes = this.#catalogue.codesAt(clusters, at);
        for (const code of codes) apgcodes.push(code);
        isSorted &&= codes.length > 0;
      }
      if (isSorted) return apgcodes;
      // What a puffer or a gun leaves may never come apart cleanly. The rest is then counted without it.
      if (retries === RETRIES) return apgcodes.some((apgcode) => apgcode.startsWith('yl')) ? apgcodes : undefined;
      plane.load(clusters.all(), generation);
      plane.advance(RETRY_GENERATIONS);
    }
  }
}
