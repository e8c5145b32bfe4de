// A Problem in plain words, with the fields through which a teacher can correct it.
import { pretty, print } from '../expr/print.js';
import type { Expr } from '../expr/tree.js';
import { figureWords } from '../spec/proof/wording.js';
import { fromJson, mapMaths, mathsIn, toJson } from '../tutor/problem/json.js';
import type { Ask, Fact, Quantity } from '../tutor/problem.js';
import { ENGLISH } from '../tutor/tell/english/index.js';
import type { ReadingField, ReadingInWords, ReadingLine } from './protocol.js';

type Path = ReadingField['path'];

const UNSAID = /^(kind|span|label|facts|quantities)$/;
/** Fields whose value says enough. */
const SELF_EVIDENT = /^(expression|statements?|measures?|holds|value|amount|data|numbers)$/;
const WORDS = new Map(
  Object.entries({
    evaluate: 'work out',
    unknown: 'for',
    method: 'by',
    form: 'as',
    given: 'when',
    places: 'decimal places',
    figures: 'significant figures',
  }),
);

const inWords = (name: string): string => WORDS.get(name) ?? name.replace(/(?<=[a-z])(?=[A-Z])|-/g, ' ').toLowerCase();

function said(value: unknown): string {
  if (Array.isArray(value))
    return value.map((item) => (Array.isArray(item) ? `(${said(item)})` : said(item))).join(', ');
  if (typeof value !== 'object' || value === null)
    return /^[a-z]+(-[a-z]{2,})+$/.test(String(value)) ? inWords(String(value)) : String(value);
  const fields = Object.entries(value).filter(([name]) => !UNSAID.test(name));
  return fields
    .sort(([a], [b]) => Number(SELF_EVIDENT.test(b)) - Number(SELF_EVIDENT.test(a)))
    .map(([name, inner]) => {
      if (name === 'rounding')
        return inner.digits < 1 ? `to the nearest ${10 ** -inner.digits}` : `to ${inner.digits} ${inWords(inner.to)}`;
      if (inner === true) return inWords(name);
      return SELF_EVIDENT.test(name) || name === 'unit'
        ? said(inner)
        : `${name.length === 1 ? `${name} =` : inWords(name)} ${said(inner)}`;
    })
    .join(', ');
}

/** For a kind that the tutor has no sentence for. */
function byItsFields(item: Fact | Ask): string {
  const statements = (): string => mathsIn(item).map(figureWords).join('; ');
  if (item.kind === 'figure') return statements();
  if (item.kind === 'prove' || item.kind === 'deduce')
    return `${item.kind === 'prove' ? 'prove' : 'find'}: ${statements()}`;
  return `${inWords(item.kind)}: ${said(mapMaths(item, (maths: Expr) => pretty(maths)))}`;
}

function fieldsOf(value: unknown, path: Path, name: string): ReadingField[] {
  if (typeof value === 'string' || typeof value === 'number') return [{ path, name, value: String(value) }];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    const isItem = Array.isArray(value);
    const own = isItem
      ? value.length > 1
        ? `${name} ${Number(key) + 1}`
        : name
      : key === 'value' && name
        ? name
        : inWords(key);
    return UNSAID.test(key) ? [] : fieldsOf(inner, [...path, isItem ? Number(key) : key], own);
  });
}

/** Throws `bad-input` if this is no Problem. */
export function readingInWords(json: unknown): ReadingInWords {
  const problem = fromJson(json);
  const line = (role: ReadingLine['role'], item: Fact | Ask, words: string | undefined, path: Path): ReadingLine => ({
    role,
    words: (words ?? byItsFields(item)).replace(/^[a-z](?=[a-z]{2})/, (first) => first.toUpperCase()),
    fields: fieldsOf(
      mapMaths(item, (maths: Expr) => print(maths).replace(/(?<=\d)\*(?=[a-z(])/gi, '')),
      path,
      '',
    ),
  });
  const givens = (facts: readonly Fact[] = [], quantities: readonly Quantity[], path: Path): ReadingLine[] =>
    facts.map((fact, at) => line('Given', fact, ENGLISH.fact(fact, quantities), [...path, 'facts', at]));
  const shared = problem.quantities ?? [];
  const asked = problem.asks.flatMap((ask, at) => {
    const quantities = [...shared, ...(ask.quantities ?? [])];
    return [
      ...givens(ask.facts, quantities, ['asks', at]),
      line('Asked', ask, ENGLISH.ask(ask, quantities), ['asks', at]),
    ];
  });
  return {
    json: toJson(problem),
    lines: [...givens(problem.facts, shared, []), ...asked],
    letters: [...shared, ...problem.asks.flatMap(({ quantities = [] }) => quantities)].map(
      ({ name, label, unit }) => `${name}: ${label || unit || 'an amount'}`,
    ),
    unused: (problem.unused ?? []).map((span) => problem.text.slice(...span)),
  };
}
