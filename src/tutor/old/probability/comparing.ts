import { and, call, difference, relation, sum } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { times } from '../numbers/numerals.js';
import { howOften, joined } from './combining.js';
import { isNumeric, numbered } from './experiment.js';
import { named, readProperty } from './properties.js';
import { type Reader, shared } from './setting.js';

const SCORES = new Map<string, readonly [(values: number[]) => number, (letters: readonly Expr[]) => Expr]>([
  ['sum', [(values) => values.reduce((all, value) => all + value), (letters) => sum(...letters)]],
  ['product', [(values) => values.reduce((all, value) => all * value), (letters) => times(...letters)]],
  ['difference', [([a = 0, b = 0]) => Math.abs(a - b), ([a, b]) => call('abs', difference(a as Expr, b as Expr))]],
]);

/** "The sum is at least 10", "an even product". */
export const readScore: Reader = (text, { trials, isCounted, notices }) => {
  const source = `(?: (?:of|on|between)(?: (?:both|${trials.length}|all ${trials.length}))?(?: (?:dice|scores|faces|spinners))+| (?:of|on|between)(?: both| ${trials.length}(?= (?:[<>=a-z]|\\d)(?!r\\b|nd\\b)))?| scores?)*`;
  const found =
    new RegExp(
      `^(?:(?:a|their|dice|scores|${trials.length} dice) )*(?<name>sum|total|score|product|difference)${source} (?<test>.+)$`,
    ).exec(text)?.groups ?? /^(?:a )?(?<test>[a-z]+) (?<name>sum|total|score|product|difference)$/.exec(text)?.groups;
  const name = found?.name?.replace(/total|score/, 'sum') ?? '';
  const [value, of] = SCORES.get(name) ?? [];
  if (
    !value ||
    !of ||
    !trials.every(isNumeric) ||
    trials.length < 2 ||
    ((name === 'difference' || !isCounted) && trials.length > 2)
  )
    return undefined;
  const largest = (name === 'difference' ? Math.max : (...tops: number[]) => value(tops))(
    ...trials.map(({ outcomes }) => Math.max(...outcomes.map((outcome) => outcome.value ?? 0))),
  );
  const property = readProperty(
    (found?.test ?? '').replace(/\b(or|and) (?:a )?(?:sum|total) (?:of )?/g, name === 'sum' ? '$1 ' : '$&'),
    { kind: 'die', description: '', outcomes: largest > 1e4 ? [] : numbered([...Array(largest + 1).keys()]) },
  );
  if (!property || largest > 1e4) return undefined;
  if (!isCounted) notices.push('The number of dice is not given, so two are rolled.');
  return {
    words: `the ${name} is ${property.words}`,
    holds: (outcomes) => property.has({ name, value: value(outcomes.map((outcome) => outcome.value ?? 0)) }),
    about: (letters) => property.about(of(letters)),
    score: { name, of },
  };
};

/** "Doubles", "the same colour", "all different". */
export const readAlike: Reader = (text, setting) => {
  const { trials, isCounted } = setting;
  const count = trials.length;
  const isDouble = /^(?:a )?doubles?$|^a doublet$/.test(text)
    ? count === 2
    : /^(?:a )?triples?$/.test(text) && count === 3;
  const found = new RegExp(
    `^(?<lead>(?:(?:${count === 2 ? 'both|' : ''}all|${count}|dice|coins|of|a) )*)(?<how>same|different|matching|match|equal)(?: (?<what>colour|suit|side|way|face|score|kind)s?)?(?<tail> on (?:both|all|each)(?: ${count})?(?: dice| coins| die)?| ${count} times| both times)?$`,
  ).exec(text)?.groups;
  const [device] = trials;
  if (!device || count < 2 || !(isDouble || found)) return undefined;
  const isSame = found?.how !== 'different';
  const saysAll = new RegExp(`all|both|${count}`).test(`${found?.lead}${found?.tail}`);
  // Of three things, "different" could mean all different or not all the same.
  if (found && ((!isCounted && !/both|\d/.test(`${found.lead}${found.tail}`)) || (count > 2 && !isSame && !saysAll)))
    return undefined;
  const what = found?.what;
  if (trials.every(isNumeric)) {
    if (what === 'colour' || what === 'suit') return undefined;
    const pairs = trials.flatMap((_, second) => [...Array(second).keys()].map((first) => [first, second] as const));
    return {
      words: `the numbers are ${count > 2 ? 'all ' : ''}${isSame ? 'the same' : 'different'}`,
      holds: (outcomes) => new Set(outcomes.map(({ value }) => value)).size === (isSame ? 1 : count),
      about: (letters) =>
        and(
          ...pairs.map(([first, second]) =>
            relation(letters[first] as Expr, isSame ? '=' : '!=', letters[second] as Expr),
          ),
        ),
    };
  }
  if (
    !shared(setting) ||
    isDouble ||
    (what === 'suit' && device.kind !== 'deck') ||
    device.outcomes.some(({ name }) => name === 'other')
  )
    return undefined;
  const cardKinds = what === 'suit' ? ['spade', 'heart', 'diamond', 'club'] : what === 'colour' ? ['red', 'black'] : [];
  const kinds = device.family
    ? [...new Set(device.outcomes.map(({ name }) => name))].map((kind) => named(device, kind, (name) => name === kind))
    : (device.kind === 'deck' ? cardKinds : ['heads', 'tails']).flatMap((kind) => readProperty(kind, device) ?? []);
  if (kinds.length === 0 || (what === 'colour' && device.kind !== 'deck' && !device.family?.includes('red')))
    return undefined;
  const event = isSame
    ? joined(
        kinds.map((kind) => howOften(kind, '=', count, count)),
        'or',
      )
    : joined(
        kinds.map((kind) => howOften(kind, '<=', 1, count)),
        'and',
      );
  return {
    ...event,
    allows: undefined,
    words: `${count > 2 ? 'all ' : ''}${isSame ? 'the same' : 'different'}${what && what !== 'way' ? ` ${what}${isSame ? '' : 's'}` : ''}`,
  };
};
