import { relation, symbol } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import type { Expr } from '../../../expr/tree.js';
import { symbolsOf } from '../../../expr/walk.js';
import type { Fact } from '../../problem.js';
import { isClosed } from '../algebra/trees.js';
import { isolate } from '../equations/isolate.js';
import { gapOf, isEquation, type Relation } from '../equations/statements.js';
import type { Values } from '../equations/truth.js';
import { filled } from '../stories/equations.js';
import { type Plan, planFor } from '../stories/plan.js';
import type { Row, Setting } from '../stories/setting.js';
import { type Deduction, deduce } from './deduction.js';
import type { Law } from './laws.js';

/** Measures that are tied to each other, and so are found together, as in any other story. */
export interface Model {
  readonly kind: 'model';
  /** Each law with the row that it became. */
  readonly laws: ReadonlyMap<Row, Law>;
  /** What the problem itself says of them. */
  readonly said: readonly Expr[];
  readonly setting: Setting;
  readonly plan: Plan;
  readonly values: Values;
  /** Which of two measures is the larger, if nothing else tells them apart. */
  readonly order?: Expr;
}

export type Stage = Deduction | Model;

export const foundBy = (stage: Stage): Values =>
  stage.kind === 'model' ? stage.values : { [stage.letter]: stage.value };

export const rulesOf = (stage: Stage): Expr[] =>
  stage.kind === 'model' ? [...stage.said, ...[...stage.laws.values()].map(({ rule }) => rule)] : [stage.law.rule];

function lawRow(law: Law, fact: Fact, known: Values, isPaired: boolean): Row {
  const statement = filled(law.rule, known) as Relation;
  const isProduct = isPaired && gapOf(statement)?.terms.length === 2;
  // Beside another curved law, an area is used to write one side in terms of the other.
  const rearranged = isProduct && isolate(statement, symbolsOf(statement).at(-1) as string, { decimals: false })?.line;
  return { fact: { ...fact }, statement: rearranged || statement };
}

/** Joins what the problem says of the unknown measures with as few laws as will fix them. */
function model(
  base: Setting,
  laws: readonly Law[],
  fact: Fact,
  known: Values,
  asked: readonly string[],
): Model | undefined {
  const open = base.rows.filter(({ statement }) => isEquation(statement) && !isClosed(filled(statement, known)));
  const said = open.map((row) => ({ ...row, statement: filled(row.statement, known) }));
  const tied = symbolsOf(...said.map(({ statement }) => statement));
  const openIn = ({ rule }: Law): string[] =>
    symbolsOf(rule)
      .filter((letter) => !known[letter])
      .sort();
  const usable = laws.filter((law) => openIn(law).length > 0 && openIn(law).every((letter) => tied.includes(letter)));
  const pairs = laws.flatMap((law, at) =>
    laws
      .slice(at + 1)
      .flatMap((other) =>
        openIn(law).length === 2 && openIn(law).join() === openIn(other).join() ? [[law, other]] : [],
      ),
  );
  const twos = usable.flatMap((law, at) => usable.slice(at + 1).map((other) => [law, other]));
  for (const chosen of said.length > 0 ? [[], ...usable.map((law) => [law]), ...twos] : pairs) {
    const isCurved =
      chosen.length > 1 && chosen.every((law) => gapOf(filled(law.rule, known) as Relation)?.degree() === 2);
    const rows = new Map(chosen.map((law) => [lawRow(law, fact, known, isCurved), law]));
    const setting = { ...base, givens: known, rows: [...said, ...rows.keys()], conversions: [] };
    const letters = symbolsOf(...setting.rows.map(({ statement }) => statement));
    const plan = planFor(setting, asked.every((letter) => letters.includes(letter) || known[letter]) ? asked : letters);
    const [first, second, third] = 'why' in plan ? [] : plan.solutions;
    if ('why' in plan || !first || third || !letters.every((letter) => first[letter])) continue;
    const found = { kind: 'model', laws: rows, said: open.map(({ statement }) => statement), setting, plan } as const;
    if (!second) return { ...found, values: first };
    // Two solutions that only swap two measures are one figure, turned round.
    const [a, b] = letters.toSorted() as [string, string];
    const size = (values: Values, letter: string): number => approximate(values[letter] as Expr);
    if (letters.length > 2 || size(first, a) !== size(second, b)) return undefined;
    const values = size(first, a) > size(first, b) ? first : second;
    return { ...found, values, order: relation(symbol(a), '>', symbol(b)) };
  }
  return undefined;
}

/** Finds all that can be found, each measure by the shortest way. */
export function planFigure(base: Setting, laws: readonly Law[], fact: Fact, asked: readonly string[]) {
  const stages: Stage[] = [];
  const values = { ...base.givens };
  const isSound = (): boolean =>
    Object.entries(values).every(
      ([letter, value]) => base.quantities.get(letter)?.values !== 'positive' || approximate(value) > 0,
    );
  for (let before = -1; before < stages.length && isSound(); ) {
    before = stages.length;
    const known = { ...values };
    const take = (stage: Stage | undefined): void => {
      if (stage && stages.push(stage)) Object.assign(values, foundBy(stage));
    };
    for (const law of laws)
      if (symbolsOf(law.rule).some((letter) => !values[letter])) take(deduce(law, known, base.decimals));
    if (stages.length === before) take(model(base, laws, fact, known, asked));
  }
  return { stages, values: values as Values };
}

/** The stages that lead to the asked measures. */
export function leadingTo(asked: readonly string[], stages: readonly Stage[]): Stage[] {
  const wanted = new Set(asked);
  return stages
    .toReversed()
    .filter((stage) => {
      const isNeeded = Object.keys(foundBy(stage)).some((letter) => wanted.has(letter));
      if (isNeeded) for (const letter of symbolsOf(...rulesOf(stage))) wanted.add(letter);
      return isNeeded;
    })
    .reverse();
}
