import {
  and,
  call,
  decimal,
  equation,
  implies,
  num,
  ONE,
  quotient,
  relation,
  symbol,
  ZERO,
} from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, literalValue, symbolsOf, transform } from '../../../expr/walk.js';
import { Polynomial } from '../algebra/polynomial.js';
import { exactValue } from '../algebra/surds.js';
import { at, shifted, X, Y } from '../coordinates/lines.js';
import { chain, filled } from '../formula.js';
import { amountOf, blank, by, HUNDRED, isPercent, minus, percent, plus } from '../numbers/numerals.js';
import { type Question, type Solved, stuck, Working } from '../solution.js';
import type { Quiz } from '../step.js';
import { familyOf, heightOf } from './family.js';
import type { Curve, Extent, Growing, Moved, Mover } from './ids.js';
import { listedDomain } from './relations.js';

const [LARGEST_MOVE, MOST_PERIODS] = [12, 60];

export function domainAndRange({ ask }: Question<'domain-range'>): Solved {
  if (!ask.statement) return listedDomain(ask);
  const height = heightOf(ask.statement);
  const family = familyOf(height);
  const [a, h, k] = [family?.a.value, family?.h.value, family?.k.value];
  if (!height || !family || !a || !h || !k || ask.wanted.length === 0)
    return stuck('untaught', { maths: [ask.statement] });
  const { parent, base, rate } = family;
  const anchor = { x: decimal(h), y: decimal(k) };
  const rises = a.sign > 0;
  const domain: Extent =
    parent === 'root'
      ? { edge: anchor.x, sign: rate.sign > 0 ? '>=' : '<=' }
      : { edge: parent === 'reciprocal' ? anchor.x : undefined, sign: '!=' };
  const sign = parent === 'reciprocal' ? '!=' : parent === 'power' ? (rises ? '>' : '<') : rises ? '>=' : '<=';
  const range: Extent = { edge: parent === 'line' || parent === 'cube' ? undefined : anchor.y, sign };
  const u = filled`(y - ${anchor.y})/${num(a)}`;
  const undone = {
    line: u,
    size: u,
    square: filled`sqrt(${u})`,
    cube: filled`cbrt(${u})`,
    root: filled`${u}^2`,
    reciprocal: filled`1/${u}`,
    power: filled`ln(${u})/ln(${base.kind === 'power' ? base.base : ONE})`,
  }[parent];
  const curve: Curve = { height, parent, anchor, domain, range };
  const working = new Working(ZERO).add('pose-domain', { ...curve, wanted: ask.wanted });
  // An x is in the domain if the rule has a value there, and a y is in the range if undoing the rule gives an x that reaches it.
  const tests = {
    domain: equation(height, height),
    range: equation(at(height, filled`${anchor.x} + ${undone}/${num(rate)}`), Y),
  };
  const sets = ask.wanted.map((key) => {
    const [axis, { edge, sign: op }] = [key === 'domain' ? 'x' : 'y', curve[key]] as const;
    const within = edge && relation(symbol(axis), op, edge);
    const allowed = key === 'domain' && relation(family.inside, parent === 'root' ? '>=' : '!=', ZERO);
    const claims = within ? [implies(allowed || equation(Y, height), within)] : [];
    const turning =
      key === 'range' &&
      parent !== 'reciprocal' &&
      parent !== 'power' &&
      blank(edge ?? exactAt(height, ONE), at(height, edge ? anchor.x : ONE));
    const quiz: { quiz: Quiz } | undefined =
      key === 'domain' && edge
        ? { quiz: { kind: 'root', answer: edge, solves: equation(shifted(X, h.neg(), decimal), ZERO) } }
        : turning || undefined;
    working.add('cast-shadow', { ...curve, axis, wanted: ask.wanted }, { claims, ...quiz });
    return { key, axis, within, claims };
  });
  if (ask.form === 'interval') working.meet('form');
  const [bounds, goal] = [sets.flatMap(({ within }) => within ?? []), sets.flatMap(({ claims }) => claims)];
  const problem = call('solve', and(...sets.map(({ key }) => tests[key])), ...sets.map(({ axis }) => symbol(axis)));

  return working.done(
    problem,
    bounds.length > 0 ? { kind: 'inequality', values: [and(...bounds)] } : { kind: 'all', values: [] },
    goal.length > 0 ? goal.slice(0, 1) : [tests.range],
  );
}

const exactAt = (height: Expr, x: Expr): Expr =>
  decimal(exactValue(at(height, x)) ?? Rational.fromNumber(approximate(at(height, x))));

/** A number that moves a graph, or the one letter that stands for it. */
function moverIn(part: Polynomial): Expr | undefined {
  const written = part.value ? decimal(part.value) : part.toExpr();
  return written.kind === 'symbol' || (part.value && Math.abs(part.value.toNumber()) <= LARGEST_MOVE)
    ? written
    : undefined;
}

export function moveGraph({ ask }: Question<'move-graph'>): Solved {
  const { rule } = ask;
  const family = familyOf(rule);
  const [a, h, k] = family ? [family.a, family.h, family.k].map(moverIn) : [];
  const letters = [a, h, k].flatMap((part) => (part ? symbolsOf(part) : []));
  if (
    !family?.rate.isOne ||
    family.isParent ||
    !a ||
    !h ||
    !k ||
    new Set([...letters, 'y', 'e']).size < letters.length + 2
  )
    return stuck('untaught', { maths: [rule] });
  const { base, parent } = family;
  const movers = Object.entries({ a, h, k }).filter(
    ([name, value]) => literalValue(value)?.toNumber() !== (name === 'a' ? 1 : 0),
  );
  const args: Moved = { rule, base, parent, movers: Object.fromEntries(movers) };
  const working = new Working(ZERO).add('pose-moved-graph', args);
  for (const [mover, value] of movers as [Mover, Expr][]) {
    const size = literalValue(value) ? value : num(3);
    const quiz: Quiz =
      mover === 'h'
        ? { kind: 'root', answer: size, solves: equation(shifted(X, amountOf(size).neg(), decimal), ZERO) }
        : {
            kind: 'blank',
            answer: decimal(mover === 'a' ? amountOf(size).mul(Rational.of(4)) : amountOf(size).add(Rational.of(4))),
            equals: mover === 'a' ? by(size, num(4)) : plus(num(4), size),
          };
    working.add('move-graph-by', { ...args, mover }, { quiz });
  }
  const goal = (parent === 'reciprocal' ? [1, -1] : [0, 1]).map((x) => {
    const [across, up] = [
      family.h.add(Polynomial.constant(x)),
      family.a.scale(amountOf(exactAt(base, num(x)))).add(family.k),
    ];
    return implies(equation(X, across.toExpr()), equation(rule, up.toExpr()));
  });
  working.add('move-graph-freely', args, { claims: goal });
  return working.demonstrated(...goal);
}

export function exponential({ ask }: Question<'exponential'>): Solved {
  const { start, period, wanted, at: time } = ask;
  const [size, ratio, length] = [
    exactValue(start),
    exactValue(
      transform(ask.factor, (node) => (isPercent(node) ? quotient(childrenOf(node)[0] as Expr, num(100)) : node)),
    ),
    period ? exactValue(period) : Rational.ONE,
  ];
  const count = time && length?.sign === 1 ? exactValue(time)?.div(length) : undefined;
  const isCounted = wanted !== 'value' || (count?.isInteger && count.sign > 0 && count.toNumber() <= MOST_PERIODS);
  if (size?.sign !== 1 || ratio?.sign !== 1 || ratio.isOne || length?.sign !== 1 || !isCounted)
    return stuck('untaught', { maths: [start, ask.factor] });
  const factor = literalValue(ask.factor) ? ask.factor : decimal(ratio);
  const grows = ratio.compare(Rational.ONE) > 0;
  const rate = decimal(ratio.sub(Rational.ONE).abs().mul(HUNDRED));
  const args: Growing = { start, factor, period, percent: rate, grows };
  const isRuleGiven = wanted === 'rate';
  const split = (grows ? plus : minus)(percent(num(100)), percent(rate));
  const change = filled`100*abs(${ask.factor} - 1)`;
  const amounts = [0, 1, 2, 3].map((times) => decimal(size.mul(ratio.pow(times))));
  const products = [1, 2].map((times) => equation(by(amounts[times - 1] as Expr, factor), amounts[times] as Expr));
  const working = new Working(ZERO).add('pose-growth', { ...args, isRuleGiven });
  const factorClaim = isRuleGiven ? equation(factor, split) : equation(split, factor);
  if (isRuleGiven || factor !== ask.factor)
    working.add(
      'find-growth-factor',
      { ...args, isRuleGiven },
      { claims: [factorClaim], ...(isRuleGiven ? blank(rate, change) : blank(factor, split)) },
    );
  working.add(
    'multiply-each-period',
    { ...args, amounts, isLast: isRuleGiven },
    { claims: products, ...blank(amounts[2] as Expr, by(start, factor, factor)) },
  );
  if (isRuleGiven)
    return working.done(change, { kind: 'value', values: [rate], unit: '%' }, [
      implies(equation(symbol('b'), factor), equation(symbol('b'), split)),
    ]);
  const ruled = (base: Expr, t: Expr): Expr => by(start, filled`${base}^${period ? filled`${t}/${period}` : t}`);
  const t = symbol('t');
  const next = equation(ruled(factor, plus(t, period ?? ONE)), by(ruled(factor, t), factor));
  working.notice('time-is-t').add('write-growth-rule', args, { claims: [next] });
  if (!time || !count)
    return working.done(
      call('find', equation(Y, ruled(ask.factor, t))),
      { kind: 'line', values: [equation(Y, ruled(factor, t))] },
      [implies(equation(t, ZERO), equation(ruled(factor, t), start))],
    );
  const value = decimal(size.mul(ratio.pow(count.top)));
  const claim = chain(ruled(factor, time), value);
  return working
    .add('use-growth-rule', { ...args, at: time }, { claims: [claim] })
    .done(ruled(ask.factor, time), { kind: 'value', values: [value] }, [
      implies(equation(t, time), equation(ruled(factor, t), value)),
    ]);
}
