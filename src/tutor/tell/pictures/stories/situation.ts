import { call, decimal, list, neg, num, ONE, quoted, quotient } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import { pretty } from '../../../../expr/print.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, literalValue, sameTree, symbolsOf } from '../../../../expr/walk.js';
import { TAPE_COLORS } from '../../../../spec/diagrams/tape.js';
import type { Color } from '../../../../spec/figure.js';
import { type Fact, type FactOf, factsOf, type Quantity } from '../../../problem.js';
import { primePowers } from '../../../solve/algebra/roots.js';
import { isSum, termsOf } from '../../../solve/algebra/trees.js';
import type { Question } from '../../../solve/solution.js';
import { filled } from '../../../solve/stories/equations.js';
import type { Standing } from '../../../solve/stories/ids.js';
import { unitsIn } from '../../../units.js';
import { CAPTIONS, headingOf, nameOf, quantityOf, thingOf } from '../../english/stories/quantities.js';

const [BLANK, OPEN] = [quoted(''), quoted('?')];
const LONGEST_NAME = 36;

/** A story's quantities as one picture is to show them. */
class View {
  constructor(
    readonly facts: readonly Fact[],
    private readonly quantities: readonly Quantity[],
    private readonly standing: Standing,
    /** The pieces of a tape are as long as what they show, which a handle changes. */
    private readonly isLive = false,
  ) {}

  quantity(measure: Expr): Quantity | undefined {
    return quantityOf(symbolsOf(measure)[0] ?? '', this.quantities);
  }

  label(measure: Expr): Expr {
    const { shown } = this.standing;
    return symbolsOf(measure).every((letter) => letter in shown) ? filled(measure, shown) : OPEN;
  }

  /** A number if it is known by now, as diagrams that work things out need. */
  number(measure: Expr): Expr {
    const label = this.label(measure);
    return literalValue(label) ? label : OPEN;
  }

  size(measure: Expr): number {
    return approximate(filled(measure, this.standing.sizes));
  }

  /** A thing that is called by a colour is drawn in it. */
  private colorOf(measure: Expr): number | undefined {
    const [word] = measure.kind === 'symbol' ? (this.quantity(measure)?.label.split(' ') ?? []) : [];
    return TAPE_COLORS.indexOf(word as Color) + 1 || undefined;
  }

  name(measure: Expr, call: (quantity: Quantity) => string = nameOf, longest = LONGEST_NAME): Expr {
    const quantity = this.quantity(measure);
    const name = quantity ? call(quantity) : '';
    return quoted(name.length > longest ? `${name.slice(0, longest - 1)}…` : name);
  }

  /** A piece of a tape. */
  piece(measure: Expr, color: number, isGone = false, label = this.label(measure)): Expr {
    const tint = num(this.colorOf(measure) ?? color);
    if (this.isLive) return list([isGone ? neg(label) : label, label, tint]);
    const size = Rational.fromNumber(Number(Math.abs(this.size(measure) || 1).toPrecision(3)));
    return list([num(isGone ? size.neg() : size), label, tint]);
  }
}

type Drawing = (view: View) => Expr | undefined;

const rateTable: Drawing = (view) => {
  const rates = factsOf(view.facts, 'rate');
  const [first, second] = rates;
  if (
    !first ||
    !second ||
    rates.length > 4 ||
    view.quantity(first.count)?.measure !== view.quantity(second.count)?.measure
  )
    return undefined;
  const heading = (measure: Expr, otherwise: string): Expr =>
    view.quantity(measure) ? view.name(measure, headingOf) : quoted(otherwise);
  const totalOf = (measure: Expr): Expr => {
    const total = factsOf(view.facts, 'total').find(({ parts }) => parts.some((part) => sameTree(part, measure)));
    return total ? view.label(total.whole) : BLANK;
  };
  const named = ({ count, rate, total }: FactOf<'rate'>): Expr =>
    view.name([count, rate, total].find((each) => view.quantity(each)?.label) ?? count, thingOf, 24);
  const totals = [quoted(CAPTIONS.total), totalOf(first.count), BLANK, totalOf(first.total)];
  return call(
    'table',
    list([BLANK, heading(first.count, ''), heading(first.rate, CAPTIONS.each), heading(first.total, '')]),
    ...rates.map((fact) => list([named(fact), view.label(fact.count), view.label(fact.rate), view.label(fact.total)])),
    ...(totals.filter((cell) => cell !== BLANK).length > 1 ? [list(totals)] : []),
  );
};

const journey: Drawing = (view) => {
  const legs = factsOf(view.facts, 'rate').filter(({ total }) => view.quantity(total)?.measure === 'distance');
  if (legs.length !== 2) return undefined;
  const whole = factsOf(view.facts, 'total').find(({ parts }) =>
    parts.every((part) => legs.some(({ total }) => sameTree(part, total))),
  );
  const pieces = legs.map(({ total }, at) => view.piece(total, at + 1));
  const rows = whole
    ? [list([BLANK, ...pieces, view.label(whole.whole)])]
    : pieces.map((piece) => list([BLANK, piece]));
  return call('tape', ...rows, quoted('journey'));
};

const workTable: Drawing = (view) => {
  const [fact] = factsOf(view.facts, 'work');
  const row = (name: Expr, time: Expr): Expr =>
    list([name, view.label(time), view.label(time) === OPEN ? OPEN : quotient(ONE, view.label(time))]);
  return (
    fact &&
    call(
      'table',
      list([BLANK, quoted(CAPTIONS.alone), quoted(CAPTIONS.share)]),
      ...[...fact.alone, ...(fact.against ?? [])].map((time) => row(view.name(time, thingOf, 24), time)),
      row(quoted(CAPTIONS.together), fact.together),
    )
  );
};

const ratioBars: Drawing = (view) => {
  const [fact, more] = factsOf(view.facts, 'ratio');
  const isCountable = fact?.terms.every(
    (term) => literalValue(term)?.isInteger && approximate(term) <= 20 && approximate(term) > 0,
  );
  if (!fact || more || !isCountable || fact.parts.length > 5) return undefined;
  return call(
    'barModel',
    ...fact.parts.map((part, at) => list([view.name(part, thingOf, 12), fact.terms[at] as Expr, view.label(part)])),
  );
};

/** Each side of a comparison, the larger made of copies of the smaller and what is added. */
const comparedBars: Drawing = (view) => {
  const facts = factsOf(view.facts, 'compare').filter(
    ({ left, right }) => view.size(left) > 0 && view.size(right) > 0 && left.kind === 'symbol',
  );
  const bases = facts
    .map(({ right }) => right)
    .filter(
      (right, at, all) =>
        all.findIndex((other) => sameTree(other, right)) === at && !facts.some(({ left }) => sameTree(left, right)),
    );
  if (facts.length === 0 || facts.length + bases.length > 4) return undefined;
  const rows = facts.map(({ left, right, times = ONE, plus }) => {
    const copies = literalValue(times)?.isInteger && approximate(times) <= 5 ? approximate(times) : 0;
    const scaled: Expr = { kind: 'product', factors: [times, right] };
    const pieces = copies > 0 ? Array.from({ length: copies }, () => view.piece(right, 1)) : [view.piece(scaled, 1)];
    if (!plus) return list([view.name(left), ...pieces]);
    const gap = plus.kind === 'neg' ? plus.arg : plus;
    return list([
      view.name(left),
      ...(plus.kind === 'neg' ? [view.piece(left, 3), view.piece(gap, 2, true)] : [...pieces, view.piece(gap, 2)]),
    ]);
  });
  return call('tape', ...bases.map((base) => list([view.name(base), view.piece(base, 1)])), ...rows);
};

const pairedLines: Drawing = (view) => {
  const unitOf = (measure: Expr): Expr =>
    view.name(measure, (quantity) => quantity.unit ?? (thingOf(quantity) || nameOf(quantity)), 12);
  const lines = (top: Expr, bottom: Expr, ...pairs: (readonly Expr[])[]): Expr | undefined => {
    const shown = pairs.map((pair) => pair.map((each) => view.number(each)));
    const isDrawable =
      pairs.flat().every((each) => view.size(each) > 0) &&
      shown.some((pair) => !pair.includes(OPEN)) &&
      shown.every((pair) => pair.some((each) => each !== OPEN));
    return isDrawable ? call('doubleNumberLine', top, bottom, ...shown.map(list)) : undefined;
  };
  const [proportion] = factsOf(view.facts, 'proportion');
  const [top, bottom] = proportion?.pairs[1] ?? [];
  if (proportion && top && bottom && !proportion.power) return lines(unitOf(top), unitOf(bottom), ...proportion.pairs);
  const [rate, more] = factsOf(view.facts, 'rate');
  return rate && !more
    ? lines(unitOf(rate.total), unitOf(rate.count), [rate.rate, ONE], [rate.total, rate.count])
    : undefined;
};

/** An amount that is given in one unit and wanted in another. */
const unitLines: Drawing = (view) => {
  const [fact, more] = view.facts;
  if (fact?.kind !== 'is' || more || !fact.unit || !literalValue(fact.value)) return undefined;
  const unit = view.quantity(fact.measure)?.unit;
  const rate = unit ? unitsIn(fact.unit, unit) : undefined;
  if (!unit || !rate || !(view.size(fact.measure) > 0) || approximate(fact.value) === 1) return undefined;
  const known = rate.toNumber() >= 1 ? [ONE, decimal(rate)] : [decimal(Rational.ONE.div(rate)), ONE];
  const isShort = known.every((each) => pretty(each).length <= 8);
  return isShort
    ? call(
        'doubleNumberLine',
        quoted(fact.unit),
        quoted(unit),
        list(known),
        list([fact.value, view.number(fact.measure)]),
      )
    : undefined;
};

const changeBars: Drawing = (view) => {
  const changes = factsOf(view.facts, 'change');
  const rows = changes.flatMap(({ from, to, rises = [], falls = [] }, at) => {
    const isPlain = [from, to, ...rises, ...falls].every((each) => view.size(each) > 0);
    if (!isPlain) return [undefined];
    const gained = list([view.name(from), view.piece(from, 1), ...rises.map((each) => view.piece(each, 2))]);
    const ended = list([view.name(to), view.piece(to, 3), ...falls.map((each) => view.piece(each, 2, true))]);
    if (falls.length > 0) return at === 0 || rises.length > 0 ? [gained, ended] : [ended];
    return [
      ...(at === 0 ? [list([view.name(from), view.piece(from, 1)])] : []),
      list([view.name(to), view.piece(from, 1), ...rises.map((each) => view.piece(each, 2)), view.label(to)]),
    ];
  });
  return rows.length > 0 && rows.length <= 4 && rows.every((row) => row !== undefined)
    ? call('tape', ...rows)
    : undefined;
};

const partBar: Drawing = (view) => {
  const [fact] = factsOf(view.facts, 'part');
  if (!fact || !(view.size(fact.part) > 0 && view.size(fact.whole) > 0)) return undefined;
  const [size] = childrenOf(fact.share);
  const share =
    fact.share.kind === 'call' && size
      ? view.label(size) === OPEN
        ? quoted('?%')
        : call('percent', view.label(size))
      : view.label(fact.share);
  return call(
    'tape',
    isSum(fact.whole) && termsOf(fact.whole).length <= 5 && termsOf(fact.whole).every((term) => view.size(term) > 0)
      ? list([
          quoted(CAPTIONS.total),
          ...termsOf(fact.whole).map((term, at) =>
            view.piece(term, sameTree(term, fact.part) ? 2 : ([1, 3, 4, 5, 1][at] as number)),
          ),
        ])
      : list([view.name(fact.whole), view.piece(fact.whole, 1)]),
    list([view.name(fact.part), view.piece(fact.part, 2), share]),
  );
};

/** A total or a budget, as its terms end to end. */
const totalBar: Drawing = (view) => {
  const rows = view.facts.flatMap((fact) => {
    const [left, right] = fact.kind === 'relation' ? childrenOf(fact.holds) : [];
    const sides = fact.kind === 'total' ? [fact.parts] : left && right ? [termsOf(left), termsOf(right)] : [];
    if (!sides.every((terms) => terms.length <= 6 && terms.every((term) => view.size(term) > 0))) return [];
    return sides.map((terms) =>
      list([
        BLANK,
        ...terms.map((term, at) => view.piece(term, (at % 5) + 1)),
        ...(fact.kind === 'total' ? [view.label(fact.whole)] : []),
      ]),
    );
  });
  return rows.length > 0 && rows.length <= 3 ? call('tape', ...rows) : undefined;
};

const primes: Drawing = (view) => {
  const [fact] = factsOf(view.facts, 'common');
  const numbers = fact?.of.map((each) => literalValue(view.label(each))?.top ?? 0n) ?? [];
  if (!fact || view.label(fact.measure) === OPEN || numbers.some((each) => each < 2n || each > 100_000n))
    return (
      fact && call('tape', ...fact.of.map((each, at) => list([view.name(each, thingOf), view.piece(each, at + 1)])))
    );
  const factors = numbers.map((each) =>
    list([...primePowers(each)].flatMap(([prime, times]) => Array.from({ length: times }, () => num(prime)))),
  );
  return call('primeColumns', list(factors), quoted(fact.is === 'factor' ? 'GCF' : 'LCM'));
};

/** The quantities and their values, where no picture fits. */
function ledger(view: View, quantities: readonly Quantity[]): Expr {
  const rows = quantities
    .slice(0, 6)
    .map(({ name, unit }) =>
      list([view.name({ kind: 'symbol', name }), view.label({ kind: 'symbol', name }), quoted(unit ?? '')]),
    );
  return call('table', list([BLANK, BLANK, BLANK]), ...rows);
}

/** The picture of a story, with what is known of it so far. */
export function situation({ facts, quantities }: Question, standing: Standing, isLive = false): Expr[] {
  const view = new View(facts, quantities, standing, isLive);
  for (const draw of [
    rateTable,
    workTable,
    ratioBars,
    primes,
    changeBars,
    partBar,
    comparedBars,
    pairedLines,
    unitLines,
    totalBar,
  ]) {
    const picture = draw(view);
    if (picture) return [...(draw === rateTable ? [journey(view) ?? []].flat() : []), picture];
  }
  return [ledger(view, quantities)];
}
