// The two columns: which lines are shown, and which of them the current one rests on.
import { all, create, one } from '../../player/dom.js';
import type { Item, ProofProgram } from './program.js';

/** The colours of a line's premises, in the table and in the figure. Its conclusion is orange. */
export const colorOf = (premise: number): string => ['blue', 'green', 'purple'][premise % 3] as string;

const table = one('table');
export const rows = all<HTMLTableRowElement>('tbody tr');

/** Writes each line's step from its row, which keeps the file small, and makes every name light what it names. */
export function writeSteps({ rows: lines, sentences, figure }: ProofProgram, sections: readonly HTMLElement[]): void {
  const points = figure.map(({ point }) => point).join('');
  for (const [at, [, , sentence]] of lines.entries()) {
    const [, statement, reason] = (rows[at] as HTMLTableRowElement).cells;
    const section = sections[at + 1] as HTMLElement;
    section.prepend(create(`<h2>${statement?.innerHTML}`));
    section.append(create(`<p><b>${reason?.querySelector('span')?.innerHTML}.</b> ${sentences[sentence]}`));
  }
  const name = new RegExp(`(?:[∠△]|\\b)[${points}]{2,}\\b`, 'g');
  for (const part of all('h2,dd,.result p,tbody td:nth-child(2)'))
    part.innerHTML = part.innerHTML.replace(name, '<var>$&</var>');
}

/** What the reader is pointing at: a name, or a whole line. */
export function itemsAt(target: Element, { rows: lines }: ProofProgram): readonly Item[] | undefined {
  const name = target.closest?.('var')?.textContent;
  if (name) return [name.replace(/^△|^(?=\w{3})/, '#')];
  return lines[rows.indexOf(target.closest?.('tr') as HTMLTableRowElement)]?.[0];
}

/** Shows the lines up to this step's. If they are too many for the screen, those that it does not use are folded away. */
export function showRows({ rows: lines, words }: ProofProgram, step: number, isAsking: boolean): void {
  const from = lines[step - 1]?.[1] ?? [];
  const unfold = (): void => {
    one('.unfold')?.remove();
    for (const [at, row] of rows.entries()) row.hidden = at >= step;
  };
  unfold();
  for (const [at, row] of rows.entries())
    row.dataset.role =
      at === step - 1 ? (isAsking ? 'asked' : 'orange') : from.includes(at + 1) ? colorOf(from.indexOf(at + 1)) : '';
  if (!table) return;
  table.hidden = !step;
  const spare = rows.filter((row) => !row.hidden && !row.dataset.role);
  const isTooLong = (): boolean =>
    parent === self &&
    table.offsetTop + table.offsetHeight >
      innerHeight - one('nav').offsetHeight - one('footer').offsetHeight * +!!one('.wide');
  if (step > rows.length || !spare[1] || !isTooLong()) return;
  const gap = one<HTMLTableSectionElement>('tbody').insertRow(0);
  gap.className = 'unfold';
  gap.innerHTML = `<td colspan=3><button>${words.earlierLines}</button>`;
  gap.onclick = unfold;
  for (const row of spare) row.hidden = isTooLong();
}
