import type { Ask, Problem, Span } from '../problem.js';
import type { Clause } from './clauses.js';
import { IMPLIED } from './grammar/requests/instructions.js';
import type { Material, Meaning, Scope, Want } from './meaning.js';

/** A Problem without its text. */
export type Draft = Omit<Problem, 'text'>;

const MATERIALS: readonly Material[] = ['maths', 'given', 'unknown', 'facts'];

const key = (value: unknown): string =>
  JSON.stringify(value, (_, item) => (typeof item === 'bigint' ? `${item}` : item));

/** The fields of all the records. Undefined if two of them disagree. */
function merged<Fields extends object>(records: readonly (Fields | undefined)[]): Fields | undefined {
  const all: Record<string, unknown> = {};
  for (const [name, value] of records.flatMap((record) => Object.entries(record ?? {}))) {
    if (value === undefined) continue;
    if (name in all && key(all[name]) !== key(value)) return undefined;
    all[name] = value;
  }
  return all as Fields;
}

type Placed = Want & { readonly span?: Span };

/** The sets of instructions to try, the likeliest first. */
function instructionsIn(clauses: readonly Clause[]): (readonly Placed[])[] {
  const all = clauses.flatMap(({ meaning, span }) => (meaning.wants ?? []).map((want) => ({ ...want, span })));
  const distinct = all.filter(({ id }, at) => id === '' || all.findLastIndex((other) => other.id === id) === at);
  const exact = distinct.filter(({ isGeneral }) => !isGeneral);
  if (exact.length > 0) return [exact];
  return distinct.length > 0 ? distinct.toReversed().map((want) => [want]) : IMPLIED.map((want) => [want]);
}

function asksOf(wants: readonly Placed[], scope: Scope): Ask[] | undefined {
  const isSaid = (material: Material): boolean => Object.keys(scope[material] ?? {}).length > 0;
  if (MATERIALS.some((material) => isSaid(material) && !wants.some(({ uses }) => uses.includes(material))))
    return undefined;
  const asks: Ask[] = [];
  for (const { ask, span } of wants) {
    const own = ask(scope);
    if (!own) return undefined;
    asks.push(...[own].flat().map((each) => ({ ...scope.demands, span, ...each })));
  }
  return asks;
}

/** What a row of clauses asks. Undefined unless its instructions use all that it says. */
export function resolve(clauses: readonly Clause[]): Draft | undefined {
  const meanings = clauses.map(({ meaning }) => meaning);
  const all = <Name extends 'maths' | 'quantities' | 'conventions'>(name: Name) =>
    meanings.flatMap((meaning): NonNullable<Meaning[Name]>[number][] => [...(meaning[name] ?? [])]);
  const given = merged(meanings.map((meaning) => meaning.given));
  const demands = merged(meanings.map((meaning) => meaning.demands));
  const single = merged(meanings.map(({ unknown, unit }) => ({ unknown, unit })));
  if (!given || !demands || !single) return undefined;
  const facts = clauses.flatMap(({ meaning, span }) => (meaning.facts ?? []).map((fact) => ({ span, ...fact })));
  const scope: Scope = { maths: all('maths'), given, unknown: single.unknown, facts, demands };
  for (const wants of instructionsIn(clauses)) {
    const asks = asksOf(wants, scope);
    if (!asks?.length) continue;
    return {
      quantities: all('quantities'),
      // An instruction that has worked the facts into a form of its own gives them with its ask.
      facts: asks.every((ask) => ask.facts) ? [] : facts,
      asks: asks.map((ask) => ({ unit: single.unit, ...ask })),
      unused: clauses.filter(({ meaning }) => meaning.isAside).map(({ span }) => span),
      conventions: all('conventions'),
    };
  }
  return undefined;
}
