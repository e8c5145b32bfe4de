import { constant } from '../../expr/build.js';
import { substitute, symbolsOf } from '../../expr/walk.js';
import { isStatement } from '../../spec/statements.js';
import type { Problem, Span } from '../problem.js';
import type { Clause } from './clauses.js';
import { settingIn } from './grammar/requests/givens.js';
import { IMPLIED } from './grammar/requests/instructions.js';
import type { Asked, Material, Meaning, Scope, Want } from './meaning.js';

/** A Problem without its text. */
export type Draft = Omit<Problem, 'text'>;

const MATERIALS: readonly Material[] = ['maths', 'given', 'unknown', 'facts', 'notes', 'keys'];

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
  const plain = all.filter(({ isVague }) => !isVague);
  return (all.length === 0 ? IMPLIED : (plain.length > 0 ? plain : all).toReversed()).map((want) => [want]);
}

/** Gives `e` back its value where a letter would leave nothing to work out: "evaluate e^2", "solve 2x = e". */
function withEulersNumber(scope: Scope, want: string): Scope {
  const { maths, given, unknown, demands } = scope;
  const letters = symbolsOf(...maths);
  if (!letters.includes('e') || 'e' in given || unknown !== undefined) return scope;
  const isNumber = maths.some(isStatement)
    ? maths.length === 1 && letters.length === (want === 'check' ? 1 : want === 'solve' ? 2 : 0)
    : letters.length === 1 && demands.rounding !== undefined;
  return isNumber ? { ...scope, maths: maths.map((item) => substitute(item, new Map([['e', constant('e')]]))) } : scope;
}

/** Beside an expression, a bare "x = 2" gives a value. Beside an equation it is one more equation. */
function withSettingsApart(scope: Scope): Scope[] {
  const settings = scope.maths.map(settingIn);
  const maths = scope.maths.filter((_, at) => !settings[at]);
  const given = merged([scope.given, ...settings.map((setting) => setting && { [setting[0]]: setting[1] })]);
  const isApart = given && maths.length < scope.maths.length && maths.length > 0 && !maths.some(isStatement);
  return isApart ? [scope, { ...scope, maths, given }] : [scope];
}

function asksOf(wants: readonly Placed[], scope: Scope): Asked[] | undefined {
  const isSaid = (material: Material): boolean => Object.keys(scope[material] ?? {}).length > 0;
  if (MATERIALS.some((material) => isSaid(material) && !wants.some(({ uses }) => uses.includes(material))))
    return undefined;
  const asks: Asked[] = [];
  for (const { id, ask, span } of wants) {
    const own = ask(withEulersNumber(scope, id));
    if (!own) return undefined;
    asks.push(...[own].flat().map((each) => ({ ...scope.demands, span, ...each })));
  }
  return asks;
}

/** What a row of clauses asks. Undefined unless its instructions use all that it says. */
export function resolve(clauses: readonly Clause[]): Draft | undefined {
  const meanings = clauses.map(({ meaning }) => meaning);
  const all = <Name extends 'maths' | 'keys' | 'quantities' | 'conventions'>(name: Name) =>
    meanings.flatMap((meaning): NonNullable<Meaning[Name]>[number][] => [...(meaning[name] ?? [])]);
  const given = merged(meanings.map((meaning) => meaning.given));
  const demands = merged(meanings.map((meaning) => meaning.demands));
  const single = merged(meanings.map(({ unknown, unit }) => ({ unknown, unit })));
  if (!given || !demands || !single) return undefined;
  const facts = clauses.flatMap(({ meaning, span }) => (meaning.facts ?? []).map((fact) => ({ span, ...fact })));
  const notes = clauses.flatMap(({ meaning, span }) => (meaning.notes ?? []).map((note) => ({ span, ...note })));
  const maths = all('maths');
  const isBare = meanings.every((meaning) => !meaning.wants && !meaning.demands && !meaning.isInstruction);
  const letters = symbolsOf(...maths);
  if (
    meanings.some(
      ({ sought }) =>
        sought &&
        maths.length > 0 &&
        sought.toSorted().join() !==
          letters
            .filter((name) => !(name in given))
            .toSorted()
            .join(),
    )
  )
    return undefined;
  // "Solve for X: 2x = 8".
  const unknown =
    [single.unknown, single.unknown?.toLowerCase(), single.unknown?.toUpperCase()].find(
      (name) => name && letters.includes(name),
    ) ?? single.unknown;
  const scopes = withSettingsApart({
    maths,
    given,
    unknown,
    facts,
    notes,
    quantities: all('quantities'),
    keys: all('keys'),
    demands,
    isBare,
  });
  for (const [scope, wants] of scopes.flatMap((each) => instructionsIn(clauses).map((set) => [each, set] as const))) {
    const asks = asksOf(wants, scope);
    if (!asks?.length) continue;
    return {
      quantities: asks.every((ask) => ask.quantities) ? [] : all('quantities'),
      // An instruction that has worked the facts into a form of its own gives them with its ask.
      facts: asks.every((ask) => ask.facts) ? [] : facts,
      asks: asks.map(({ conventions: _, ...ask }) => ({ unit: single.unit, ...ask })),
      unused: clauses.flatMap(({ meaning, span }) => (meaning.isAside ? [span] : (meaning.unused ?? []))),
      conventions: [...all('conventions'), ...asks.flatMap((ask) => ask.conventions ?? [])],
    };
  }
  return undefined;
}
