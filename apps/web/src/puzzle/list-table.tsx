import type { ColumnRole } from '@lab/puzzle/ui/page';
import type { JSX } from 'preact';
import { useJob } from '../jobs/use-job';
import { useLive } from '../jobs/use-live';
import { Button } from '../ui/button';
import { Select } from '../ui/field';
import type { Binding } from '../ui/form';
import { chosenRoles, withRole } from './column-roles';
import type { jobs } from './sheets.worker';

interface ListTableProps extends Binding<string> {
  list: string;
  readAs?: string;
}

const ROLES: { value: ColumnRole; label: string }[] = [
  { value: 'word', label: 'Words' },
  { value: 'clue', label: 'Clues' },
  { value: 'theme', label: 'Themes' },
  { value: 'other', label: 'Left out' },
];

/** The first rows of a list that has columns, with a menu for what each column holds. The value is the chosen roles. */
export function ListTable({ list, readAs = '', value, onValue }: ListTableProps): JSX.Element | null {
  const reader = useJob<typeof jobs>('sheets');
  const { value: shown, faults } = useLive(() => reader.run('previewTable', list, readAs), [list, readAs]);
  if (!shown?.table || faults.list) return null;
  const { header, rows } = shown.table;
  const chosen = chosenRoles(value, shown.table);
  const roles = chosen ?? shown.table.roles;
  return (
    <div class="stack">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must be able to scroll it. */}
      <section class="puzzle-columns" aria-label="The list as a table" tabIndex={0}>
        <table>
          <thead>
            <tr>
              {roles.map((role, column) => (
                <th key={column} scope="col">
                  <Select
                    label={header?.[column] ? `“${header[column]}”` : `Column ${column + 1}`}
                    options={ROLES}
                    value={role}
                    onValue={(next) => onValue(withRole(roles, column, next).join())}
                  />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((cells, row) => (
              <tr key={row}>
                {roles.map((role, column) => (
                  <td key={column} dir="auto" class={role === 'other' ? 'left-out' : undefined}>
                    {cells[column]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {shown.more > 0 && <p class="hint">{`${rows.length} of ${rows.length + shown.more} rows`}</p>}
      {chosen && <Button onClick={() => onValue('')}>Tell the columns by their looks</Button>}
    </div>
  );
}
