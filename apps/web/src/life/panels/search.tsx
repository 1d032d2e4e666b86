import { randomSeed } from '@lab/core';
import { formatSearchResult, isRareObject, type SearchResult, type Symmetry } from '@lab/life/search';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { ShelfDialog } from '../../shell/shelf-dialog';
import { worldOf } from '../../state/link';
import type { Piece } from '../../state/shelf';
import { Button } from '../../ui/button';
import { ErrorText, TextField } from '../../ui/field';
import { download } from '../../ui/files';
import { messageOf } from '../../ui/message-of';
import { warn } from '../../ui/notices';
import { Progress } from '../../ui/progress';
import { useRedraw } from '../../ui/use-redraw';
import { Censuses, soupsOf } from '../censuses';
import { counted, shown } from '../numbers';
import type { Source } from '../state';
import type { Opener } from '../use-opener';
import { SymmetrySelect } from './symmetry-select';
import { useCount } from './use-count';

const MAX_SOUPS = 1e12;

function Finds({ result, opener }: { result: SearchResult; opener: Opener }): JSX.Element {
  const { census, unresolved, rule, symmetry } = result;
  const open = (source: Source) => () => opener.open(source).catch((error) => warn(messageOf(error)));
  const openSoup = (seed: string): (() => void) => open({ kind: 'searched soup', seed, rule, symmetry });
  return (
    <>
      <table class="life-table life-finds">
        <thead>
          <tr>
            <th scope="col">Object, rarest first</th>
            <th scope="col">Count</th>
            <th scope="col">From</th>
          </tr>
        </thead>
        <tbody>
          {census.toReversed().map(({ apgcode, name = apgcode, count, samples: [seed] }) => (
            <tr key={apgcode}>
              <td>
                {/* Only the code of a periodic object spells its cells. */}
                {apgcode.startsWith('x') ? (
                  <button type="button" class="life-link" onClick={open({ kind: 'apgcode', apgcode, rule })}>
                    {name}
                  </button>
                ) : (
                  name
                )}
                {isRareObject(apgcode) && <span class="life-rare">rare</span>}
              </td>
              <td>{shown(count)}</td>
              <td>
                <button
                  type="button"
                  class="life-link"
                  aria-label={`Soup of ${name}`}
                  title={seed}
                  onClick={openSoup(seed)}
                >
                  Soup
                </button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {unresolved.length > 0 && (
        <details>
          <summary>{counted(unresolved.length, 'soup')} did not settle</summary>
          <div class="row">
            {unresolved.map((seed) => (
              <button key={seed} type="button" class="life-link" onClick={openSoup(seed)}>
                {seed}
              </button>
            ))}
          </div>
        </details>
      )}
    </>
  );
}

/** They outlast the view, which is mounted afresh at each step back or forward. A search ends on leaving the world. */
const censuses = new Censuses();
addEventListener('popstate', () => worldOf(location.hash) !== 'life' && censuses.search.cancel());

interface SearchProps {
  /** A census that the pattern's link holds. */
  linked: string | undefined;
  opener: Opener;
  rule: string;
}

/** Runs random soups until they settle and lists what they leave, as `lab life search` does. */
export function SearchPanel({ linked, opener, rule }: SearchProps): JSX.Element {
  const redraw = useRedraw();
  const { search } = censuses;
  const result = censuses.shown?.result;
  const soups = useCount('10,000', 1, MAX_SOUPS);
  const [prefix, setPrefix] = useState('');
  const [symmetry, setSymmetry] = useState<Symmetry>('C1');
  const [listsEarlier, setListsEarlier] = useState(false);

  useLayoutEffect(() => {
    censuses.onChange = redraw;
    if (linked !== undefined) censuses.adopt(linked);
    setSymmetry(censuses.shown?.result.symmetry ?? 'C1');
  }, [redraw, linked]);

  function begin(): void {
    if (soups.count) censuses.begin({ soups: soups.count, prefix: prefix || `lab${randomSeed()}_`, rule, symmetry });
  }

  const goesOn = result?.symmetry === symmetry;

  /** Enter in a field adds to the census that is there, unless another symmetry has been chosen. */
  function submit(event: Event): void {
    event.preventDefault();
    if (!goesOn) begin();
    else if (soups.count) censuses.goOn(soups.count);
  }

  function showEarlier(piece: Piece): void {
    censuses.show(piece);
    setSymmetry(censuses.shown?.result.symmetry ?? symmetry);
    setListsEarlier(false);
  }

  return (
    <div class="stack">
      <form class="stack" onSubmit={submit}>
        <p class="hint">
          Runs random soups under {rule} until they settle, and counts what is left. The soups are those of apgsearch.
        </p>
        <div class="life-sources">
          <TextField label="Soups" {...soups.field} />
          <TextField label="Seeds begin with" placeholder="Random" maxLength={100} value={prefix} onValue={setPrefix} />
          <SymmetrySelect value={symmetry} onValue={setSymmetry} />
        </div>
        <div class="row">
          <Button kind="primary" type="submit" disabled={search.running}>
            {goesOn ? 'Search on' : 'Search'}
          </Button>
          {result && (
            <>
              <Button disabled={search.running} onClick={begin}>
                New search
              </Button>
              <Button
                icon="download"
                label="Download the census"
                onClick={() => download('census.json', formatSearchResult(result), 'application/json')}
              />
              <Button
                icon="clock"
                label="Earlier searches"
                disabled={search.running}
                onClick={() => setListsEarlier(true)}
              />
            </>
          )}
        </div>
      </form>
      <Progress job={search} label="Searching" />
      <ErrorText>{search.error}</ErrorText>
      {result && (
        <p class="hint">
          {soupsOf(result)} left {counted(result.census.length, 'kind')} of object
          {search.soupsPerSecond > 0 && `, at ${counted(Math.round(search.soupsPerSecond), 'soup')} a second`}.
        </p>
      )}
      {result && <Finds result={result} opener={opener} />}
      {listsEarlier && (
        <ShelfDialog
          title="Earlier searches"
          hint="Each census stays until you delete it."
          shelf={censuses.shelf}
          currentId={censuses.shown?.id}
          onOpen={showEarlier}
          onClose={() => setListsEarlier(false)}
        />
      )}
    </div>
  );
}
