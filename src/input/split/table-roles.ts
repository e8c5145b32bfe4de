// Decides what each column of a table holds: by its heading if that says, and else by its cells.
import { plainName, type Role, roleOfName } from './column-names.js';
import { leadingLabel } from './labels.js';
import { answers, isPosed, isValue } from './values.js';
import { asks, hasQuantity, hasWords, isInstruction } from './wording.js';

const SAMPLE = 60;

export const labelIn = (text: string): string | undefined => {
  const label = leadingLabel(text, 'h');
  return label?.rest === '' ? label.name : /^(\d{1,5}[a-z]?|[a-z])$/.test(text) ? text : undefined;
};

const most = (cells: readonly string[], test: (text: string, at: number) => boolean): boolean => {
  const filled = cells.flatMap((text, at) => (text ? [test(text, at)] : []));
  return filled.length > 0 && 2 * filled.filter(Boolean).length >= filled.length;
};

/** Labels with their dot or bracket, or bare ones that rise by small steps. */
export function isNumbering(cells: readonly string[]): boolean {
  const filled = cells.filter(Boolean);
  if (filled.length === 0 || !filled.every(labelIn)) return false;
  const ranks = filled.map((text) => Number.parseInt(text, /^\d/.test(text) ? 10 : 36));
  const rises = ranks.every(
    (rank, at) => at === 0 || rank === 1 || [0, 1, 2, 3, 4].includes(rank - (ranks[at - 1] ?? 0)),
  );
  return filled.every((text) => leadingLabel(text)) || (rises && (new Set(filled).size > 1 || filled.length === 1));
}

const PREFERRED = ['problem', 'question'];

/** Of several columns that are named like problems, those that hold them. The others hold a number, a stem or working. */
function settleNamed(roles: (Role | undefined)[], names: readonly string[], columns: readonly string[][]): void {
  const holdsSome = columns.some((cells) => most(cells, isPosed));
  const stem = roles.includes('problem')
    ? -1
    : columns.findIndex(
        (cells, at) => roles[at] === 'instruction' && most(cells, (text) => isPosed(text) && !isInstruction(text)),
      );
  if (stem >= 0) roles[stem] = 'problem';
  for (const [at, cells] of columns.entries()) {
    const isFilled = cells.some(Boolean);
    const hasRival = holdsSome && !most(cells, isPosed);
    if (roles[at] === 'problem' && isFilled && (hasRival || roles.includes('answer'))) {
      if (hasRival ? cells.every((text) => !text || labelIn(text)) : isNumbering(cells)) roles[at] = 'id';
      else if (hasRival && most(cells, (text) => asks(text) && !hasQuantity(text))) roles[at] = 'instruction';
    }
    if (roles[at] === 'instruction' && !cells.some(hasWords)) roles[at] = 'other';
    // "Number" heads the numbers to round as often as those of the questions.
    if (roles[at] === 'id' && plainName(names[at] ?? '') === 'number' && !holdsSome && !isNumbering(cells))
      roles[at] = undefined;
  }
  const named = names.filter((_, at) => roles[at] === 'problem').map((name) => plainName(name).replace(/s$/, ''));
  const chosen = PREFERRED.find((name) => named.includes(name));
  for (const [at, name] of names.entries())
    if (chosen && roles[at] === 'problem' && plainName(name).replace(/s$/, '') !== chosen) roles[at] = 'working';
  // A single letter heads an option only beside the other letters.
  if (roles.filter((role) => role === 'option').length < 2)
    for (const [at, role] of roles.entries()) if (role === 'option' && names[at]?.length === 1) roles[at] = undefined;
}

/**
 * The role of each column. `names` is empty for a table with no header. `takesValues` says that an instruction makes
 * exercises of bare numbers.
 */
export function rolesOf(names: readonly string[], rows: readonly (readonly string[])[], takesValues: boolean): Role[] {
  const sample = rows.slice(0, SAMPLE);
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), names.length);
  const columns = Array.from({ length: width }, (_, at) =>
    (sample.some((row) => row[at]) ? sample : rows).map((row) => row[at] ?? ''),
  );
  // A table of values, as for a graph.
  const [corner = '', ...inputs] = rows[0] ?? [];
  if (/^[a-z]$/.test(corner) && corner !== 'a' && inputs.length > 1 && inputs.every(isValue))
    return columns.map(() => 'other');
  const roles = columns.map((_, at) => roleOfName(names[at] ?? ''));
  settleNamed(roles, names, columns);
  const isNamed = roles.includes('problem');
  const holdsSome = columns.some((cells) => most(cells, isPosed));
  // Letters head the columns of a grid, unless there is a question for them to be the options of.
  if (!isNamed && !holdsSome) for (const [at, role] of roles.entries()) if (role === 'option') roles[at] = undefined;
  for (const [at, cells] of columns.entries()) {
    if (roles[at] && !(roles[at] === 'option' && !roles.slice(0, at).includes('problem'))) continue;
    const own = roles.lastIndexOf('problem', at);
    const [problems = [], next = [], name = ''] = [columns[own], columns[at + 1], names[at]];
    const isOpen = own >= 0 && !roles.slice(own, at).includes('answer') && !roles.slice(own, at).includes('id');
    const isRight = (text: string, row: number): boolean => answers(problems[row] ?? '', text);
    const isLabelled = most(cells, (text) => Boolean(leadingLabel(text, 'h')?.rest));
    const numbers =
      isNumbering(cells) &&
      (most(next, isPosed) ||
        (!holdsSome && next.some(Boolean) && (takesValues || cells.some((text) => leadingLabel(text)))));
    const valuesInRow = columns.slice(own + 1).findIndex((column) => !most(column, isValue));
    const areOptions =
      own >= 0 && !name && most(cells, isValue) && (valuesInRow < 0 ? width - own - 1 : valuesInRow) >= 3;
    if (
      own >= 0 &&
      most(problems, asks) &&
      !most(problems, (text) => isInstruction(text)) &&
      most(cells, (text) => /^\(?[A-E][.)] /.test(text))
    )
      roles[at] = 'option';
    else if (areOptions && holdsSome) roles[at] = 'option';
    else if (isOpen && holdsSome && !isLabelled && most(cells, isRight)) roles[at] = 'answer';
    else if (numbers && (!isNamed || roles[at + 1] === 'problem')) roles[at] = 'id';
    else if (isNamed) roles[at] = 'other';
    else if (isLabelled || (name && isInstruction(name) && cells.some(hasQuantity))) roles[at] = 'problem';
    else if (most(cells, isPosed))
      roles[at] =
        isOpen && most(problems, asks) && !most(cells, asks) && !most(cells, (text) => text.includes('='))
          ? 'answer'
          : 'problem';
    else if (most(cells, isInstruction) && (most(next, isPosed) || most(next, isValue))) roles[at] = 'instruction';
    else if (
      most(cells, isValue) &&
      (roles[at - 1] === 'id' || roles[at - 1] === 'instruction' || (takesValues && !holdsSome && !name)) &&
      !(holdsSome && own < 0 && roles[at - 1] === 'id')
    )
      roles[at] = 'problem';
    else roles[at] = isOpen && (!name || cells.some(isRight)) && most(cells, isValue) ? 'answer' : 'other';
  }
  return roles.map((role) => role ?? 'other');
}
