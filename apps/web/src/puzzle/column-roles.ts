// The roles that a teacher gives the columns of a list, which a form keeps as a text with commas.
import type { ColumnRole } from '@lab/puzzle/ui/page';
import type { ListTable } from '@lab/puzzle/ui/table';

/** The chosen roles, unless they were chosen for a list with other columns. */
export function chosenRoles(stored: string, table: ListTable | undefined): ColumnRole[] | undefined {
  const roles = stored.split(',') as ColumnRole[];
  return roles.length === table?.roles.length ? roles : undefined;
}

/** The roles after one is changed. If that leaves no words, they go to the column that had the role, or to the next. */
export function withRole(roles: ColumnRole[], column: number, role: ColumnRole): ColumnRole[] {
  const next = roles.with(column, role);
  if (next.includes('word')) return next;
  return next.with(roles.includes(role) ? roles.indexOf(role) : (column + 1) % roles.length, 'word');
}
