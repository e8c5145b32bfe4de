// Which of a problem's numbers a name stands for: "a" in "use a = 9", or "the radius".
import { parse } from '../../expr/parse.js';
import { print } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import { literalValue, visit } from '../../expr/walk.js';
import { isRecord } from '../../spec/migrate.js';
import type { MathSpec } from '../../spec/schema.js';
import { MEASURE_WORDS } from './diagram-words.js';
import type { Named } from './places.js';
import { spoken } from './thing.js';

const NUMBER = String.raw`-?(?:\d+(?:\.\d+)?|\.\d+)(?:/\d+)?`;
const IS_NUMBER = new RegExp(`^${NUMBER}$`);
const escaped = (text: string): string => text.replace(/[^\w\s]/g, '\\$&');

function* recordsIn(value: unknown): Generator<Record<string, unknown>> {
  if (isRecord(value)) yield value;
  if (typeof value === 'object' && value) for (const inner of Object.values(value)) yield* recordsIn(inner);
}

/** In "2x + r = 3" the 3 is not the value of r. */
function inWords(name: string, text: string): Named[] {
  const pattern = new RegExp(
    String.raw`(?<=^|[a-z]{2} |[,;:] ?)${escaped(name)}(?: ?= ?| is | of | )[$£€]?(${NUMBER})(?=$|[,.;?°%](?!\d)| ?[a-z]{2}| m\b)`,
    name.length > 1 ? 'gi' : 'g',
  );
  return [...text.matchAll(pattern)].map(({ 0: whole, 1: number = '', index }) => ({
    number,
    within: [index, index + whole.length],
  }));
}

/** The facts that give one of these letters a value, and the values that an ask puts in for them. */
function inReading(letters: readonly string[], reading: unknown): Named[] {
  return [...recordsIn(reading)].flatMap((record) => {
    const value =
      record.kind === 'is'
        ? letters.includes(String(record.measure)) && record.value
        : letters.map((letter) => record[letter]).find(Boolean);
    const number = String(value).replace(/[%°]$/, '');
    return IS_NUMBER.test(number) ? [{ number, within: record.span as Named['within'] }] : [];
  });
}

/** The givens of `find(c, a = 3, b = 4, …)`. */
function inPosed(letters: readonly string[], problem: string): Named[] {
  const found: Named[] = [];
  const posed = parse(problem);
  if (posed.kind !== 'call' || posed.name === 'solve') return [];
  visit(posed, (node) => {
    const [letter, value] = node.kind === 'relation' && node.ops.join() === '=' ? node.sides : [];
    if (letter?.kind === 'symbol' && letters.includes(letter.name) && literalValue(value as Expr))
      found.push({ number: print(value as Expr) });
  });
  return found;
}

const QUADRATIC =
  /(?<![\w.^)])(?<a>[-−]?[\d.]*)([d-z])(?:\^2|²) *(?:(?<b>[-+−] *[\d.]*)\2 *)?(?<c>[-+−] *\d+(?:\.\d+)?)? *= *0/d;

/** The a, b and c of a quadratic that is written in standard form. */
function asCoefficient(name: string, text: string): Named[] {
  const match = QUADRATIC.exec(text);
  const number = match?.groups?.[name]?.replace('−', '-').replace(/[+ ]/g, '') ?? '';
  return IS_NUMBER.test(number) ? [{ number, within: match?.indices?.groups?.[name] }] : [];
}

/** The given that a name stands for, if it is one alone. */
export function givenCalled(name: string, spec: MathSpec, text: string): Named | undefined {
  const words = spoken(name).replace(/^(?:side|leg|length|angle) (?=\w$)/, '');
  const labelled = [...recordsIn(spec.reading)].filter(
    ({ label }) => typeof label === 'string' && words.length > 2 && spoken(label).includes(words),
  );
  const usual = [...MEASURE_WORDS].filter(([, meanings]) => meanings.includes(words)).map(([letter]) => letter);
  const letters = [name.replace(/^\w+ (?=\w$)/, ''), ...labelled.map((quantity) => String(quantity.name)), ...usual];
  const ways = [
    () => inWords(name, text),
    () => inReading(letters, spec.reading),
    () =>
      [spec.problem ?? [], ...(spec.parts ?? []).map(({ problem }) => problem)]
        .flat()
        .flatMap((problem) => inPosed(letters, problem)),
    () => asCoefficient(name, text),
  ];
  const found = ways.map((way) => way()).find((named) => named.length > 0) ?? [];
  return new Set(found.map(({ number }) => number)).size === 1 ? found[0] : undefined;
}
