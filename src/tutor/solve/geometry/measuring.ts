import { and, equation, num, symbol } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import type { Expr } from '../../../expr/tree.js';
import { contains, sameTree, symbolsOf, transform } from '../../../expr/walk.js';
import type { FactOf } from '../../problem.js';
import { distinct, hasDecimals, isClosed } from '../algebra/trees.js';
import { isEquation, sidesOf } from '../equations/statements.js';
import { type Values, withValues } from '../equations/truth.js';
import { type Question, type Solved, type Stuck, stuck } from '../solution.js';
import { Modelling, premisesOf } from '../stories/modelling.js';
import { type Setting, settingOf } from '../stories/setting.js';
import { conclude, FigureWorking } from './figure-working.js';
import { fitsTogether, flawIn, IMPLIED, sizesOf } from './figures.js';
import { type Law, lawsOf } from './laws.js';
import { leadingTo, planFigure, rulesOf } from './plan.js';

/** Beyond these sizes doubles can no longer draw or compare the measures. */
const [SMALLEST, LARGEST] = [1e-12, 1e15];

type Figure = FactOf<'shape'>;

/** The givens in their quantities' units, and the statements that tie the other measures. */
function settingFor({ facts, quantities, ask }: Question<'find'>, figure: Figure): Setting | Stuck {
  const question = { facts: facts.filter((fact) => fact !== figure), quantities };
  const plain = settingOf(question, []);
  if ('why' in plain) return plain;
  const setting = settingOf(
    question,
    quantities.flatMap(({ name }) => (plain.givens[name] ? [] : symbol(name))),
  );
  if ('why' in setting) return setting;
  const numbers = [
    ...Object.values(setting.givens),
    ...setting.rows.map(({ statement }) => statement),
    figure.pi ?? num(1),
  ];
  const hasFractions =
    numbers.some((each) => contains(each, ({ kind }) => kind === 'quotient')) && !numbers.some(hasDecimals);
  const implied = Object.entries(IMPLIED[figure.shape] ?? {}).map(([letter, size]) => [letter, num(size)]);
  const decimals = ask.form === 'decimal' || (ask.form !== 'fraction' && !hasFractions);
  return { ...setting, decimals, givens: { ...Object.fromEntries(implied), ...setting.givens } };
}

/** Why there is no such figure, if there is none. */
function faultIn(
  { shape }: Figure,
  { quantities, rows, givens }: Setting,
  laws: readonly Law[],
  values: Values,
): Stuck | undefined {
  const sizes = sizesOf(values);
  const flaw = flawIn(shape, sizes);
  if (flaw) return stuck('impossible-figure', { shape, flaw });
  for (const [letter, value] of Object.entries(values)) {
    const quantity = quantities.get(letter);
    if (quantity?.values === 'positive' && !(approximate(value) > 0))
      return stuck('impossible-value', { quantity, value });
  }
  if (Object.values(sizesOf(givens)).some((size = 1) => size < SMALLEST || size > LARGEST))
    return stuck('past-limit', { what: 'number', most: LARGEST });
  const broken = [...laws.map(({ rule }) => rule), ...rows.map(({ statement }) => statement)].find((rule) => {
    const statement = withValues(rule, values);
    if (!isClosed(statement)) return false;
    const [left, right] = sidesOf(statement).map((side) => approximate(side)) as [number, number];
    return Math.abs(left - right) > 1e-7 * Math.abs(left) && (isEquation(rule) || approximate(statement) !== 1);
  });
  return broken ? stuck('impossible-figure', { shape, flaw: 'law', broken }) : undefined;
}

/** "The largest angle" is whichever turns out largest. */
function letterOf(measure: Expr, values: Values): string | undefined {
  if (measure.kind === 'symbol') return values[measure.name] && measure.name;
  const letters = symbolsOf(measure);
  const isExtreme =
    measure.kind === 'call' && /^(?:min|max)$/.test(measure.name) && measure.args.length === letters.length;
  const size = isExtreme ? approximate(withValues(measure, values)) : Number.NaN;
  return letters.find((letter) => values[letter] && approximate(values[letter]) === size);
}

/** Finds measures of a figure from its laws, and from whatever else the problem says of them. */
export function measureFigure(question: Question<'find'>, figure: Figure): Solved {
  const { ask, quantities } = question;
  const setting = settingFor(question, figure);
  if ('why' in setting) return setting;
  const { shape, pi } = figure;
  const withPi = (rule: Expr): Expr => (pi ? transform(rule, (node) => (node.kind === 'constant' ? pi : node)) : rule);
  const laws = lawsOf(shape, [...setting.quantities.keys()]).map((law) => ({ ...law, rule: withPi(law.rule) }));
  const { stages: all, values } = planFigure(setting, laws, figure, symbolsOf(...ask.measures));
  const fault = faultIn(figure, setting, laws, values);
  if (fault) return fault;
  const asked = ask.measures.map((measure) => letterOf(measure, values));
  const stages = leadingTo(
    asked.flatMap((letter) => letter ?? []),
    all,
  );
  if (!asked.every((letter) => letter !== undefined) || stages.length === 0)
    return stuck('facts-too-few', { measures: symbolsOf(...ask.measures).map(symbol), quantities });
  if (!fitsTogether(shape, sizesOf(values))) return stuck('impossible-figure', { shape, flaw: 'misfit' });

  const rules = stages.flatMap(rulesOf);
  const used = [...symbolsOf(...rules), ...asked];
  const givens = Object.entries(setting.givens).filter(([letter]) => used.includes(letter));
  const limits = stages.flatMap((stage) =>
    stage.kind === 'deduction'
      ? stage.limits
      : [
          ...premisesOf(stage.setting, stage.plan).slice(stage.setting.rows.length),
          ...(stage.order ? [stage.order] : []),
        ],
  );
  const premises = distinct([...rules, ...givens.map(([letter, value]) => equation(symbol(letter), value)), ...limits]);
  const working = new FigureWorking(and(...premises));
  const idle = Object.keys(setting.givens).filter(
    (letter) => !used.includes(letter) && !IMPLIED[shape]?.[letter] && setting.rows.length === 0,
  );
  [working.shown, working.sizes] = [setting.givens, values];
  working.add('pose-figure', { ...working.standing, asked, idle });
  new Modelling(working, setting, { moves: [], solutions: [], left: [] }).convert();
  for (const stage of stages) {
    if (stage.kind === 'model') working.model(stage);
    else working.deduce(stage, asked.includes(stage.letter));
  }
  const checks = stages.flatMap((stage) => (stage.kind === 'model' || stage.steps.length > 0 ? rulesOf(stage) : []));
  const claims = checks.map((rule) => withValues(rule, values)).filter((claim) => !sameTree(...sidesOf(claim)));
  if (claims.length > 0) working.add('check-story', working.standing, { claims });
  return conclude(
    working,
    question,
    asked,
    stages.flatMap((stage) => (stage.kind === 'model' ? [...stage.laws.values()] : stage.law)),
  );
}
