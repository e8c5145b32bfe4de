import { call, decimal, list, num, product, quoted, quotient, sum } from '../../../../expr/build.js';
import { approximate, clean } from '../../../../expr/numeric.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { literalValue } from '../../../../expr/walk.js';
import { by } from '../../../solve/numbers/numerals.js';
import type { Canvas, Play, Plays } from '../../canvas.js';
import { PROPORTION_PLAY } from '../../english/handles.js';
import { CAPTIONS } from '../../english/proportion/index.js';
import { chain, moving, namedBars, readout, stepFor, tested, worked } from '../handles.js';
import { freeingANumber } from '../numbers/tree-plays.js';

const MOST_BOXES = 14;

function boxes(counts: readonly bigint[], names: readonly string[], each: Expr): Expr {
  return moving(call('barModel', ...counts.map((count, at) => list([quoted(names[at] ?? ''), num(count)])), each));
}

const areFew = (counts: readonly bigint[]): boolean =>
  counts.length <= 5 && counts.every((count) => count > 0n && count <= MOST_BOXES);

/** A marker to drag along a double number line, which starts at `at` on the first: the upper, unless it `isBelow`. */
export function sliding(
  names: readonly string[],
  known: readonly [Expr, Expr],
  at: number,
  canvas: Canvas,
  isBelow = false,
): Play | undefined {
  const [top, bottom] = known.map(literalValue);
  if (!top || !bottom || top.sign <= 0 || bottom.sign <= 0 || !(at > 0)) return undefined;
  const step = stepFor(at);
  const most = Math.max(1.5 * at, top.toNumber());
  if (!step || most / step > 1e5 || bottom.div(top).toNumber() * most > 1e7) return undefined;
  // On the known pair itself, the marker would only repeat its numbers.
  const start = at === top.toNumber() ? clean(step * Math.ceil(at / 2 / step)) : at;
  const handle = canvas.handle(names[0] ?? '', 0, clean(step * Math.ceil(most / step)), start, step);
  const rate = decimal(bottom.div(top));
  const placed = (pair: readonly Expr[]): readonly Expr[] => (isBelow ? pair.toReversed() : pair);
  const only = [
    call(
      'doubleNumberLine',
      ...placed(names.map(quoted)),
      list(placed(known)),
      list(placed([handle, product(rate, handle)])),
    ),
    readout(chain(by(handle, rate), worked(product(rate, handle)))),
  ];
  return { only, text: PROPORTION_PLAY.slide };
}

export const plays: Plays = {
  'pose-sharing'({ args }, canvas) {
    const size = args.each.toNumber();
    const step = stepFor(size);
    const total = args.each.mul(Rational.of(args.boxes.reduce((all, count) => all + count)));
    if (!step || !areFew(args.boxes) || size <= step || size > 1e6 || !total.equals(args.amount.value))
      return undefined;
    const stride = size % 10 === 0 && size >= 50 ? 10 ** Math.floor(Math.log10(size / 5)) : step;
    const stop = (share: number, grain = size % stride === 0 ? stride : step): number =>
      clean(grain * Math.ceil((share * size) / grain));
    const each = canvas.handle(
      PROPORTION_PLAY.box,
      stop(0.25),
      stop(1.4),
      stop(0.5),
      size % stride === 0 ? stride : step,
    );
    const shares = sum(...args.boxes.map((count) => worked(product(num(count), each))));
    return {
      only: [boxes(args.boxes, args.names ?? CAPTIONS.bars, each), tested(chain(shares, decimal(total)))],
      text: PROPORTION_PLAY.share,
    };
  },
};

function scaling({ wholes, common }: { wholes: readonly bigint[]; common: bigint }, canvas: Canvas): Play | undefined {
  const counts = wholes.map((whole) => whole / common);
  if (!areFew(counts) || common > 500n) return undefined;
  const each = canvas.handle(PROPORTION_PLAY.box, 1, Number(common) + Math.max(3, Number(common / 2n)), Number(common));
  const line = chain(
    call('ratio', ...counts.map((count) => worked(product(num(count), each)))),
    call('ratio', ...counts.map(num)),
  );
  return {
    only: [boxes(counts, CAPTIONS.bars, each), readout(line)],
    title: PROPORTION_PLAY.scaleTitle,
    text: PROPORTION_PLAY.scale,
  };
}

export const closings: Plays = {
  'largest-common-box': ({ args }, canvas) => scaling(args, canvas),
  'count-common-boxes': ({ args }, canvas) => scaling(args, canvas),
  'pose-proportion'({ args: { known, open, side, isRatio } }, canvas) {
    const flipped = <Item>([first, second]: readonly [Item, Item]): [Item, Item] =>
      side === 0 ? [second, first] : [first, second];
    return sliding(flipped(CAPTIONS.terms(isRatio)), flipped(known), approximate(flipped(open)[0]), canvas, side === 0);
  },
  'pose-rate': ({ args: { amount, per, at } }, canvas) =>
    sliding(
      [CAPTIONS.unit(per.unit), CAPTIONS.unit(amount.unit)],
      [decimal(per.value), decimal(amount.value)],
      (at ?? per.value).toNumber(),
      canvas,
    ),
  'pose-best-buy'({ args: { offers } }, canvas) {
    const sizes = offers.map(({ size }) => size.value.toNumber());
    const most = Math.ceil(Math.max(...sizes));
    if (offers.length > 4 || most < 2 || most > 1e5) return undefined;
    const amount = canvas.handle(offers[0]?.size.unit ?? CAPTIONS.amount(), 1, most, Math.ceil(sizes[0] as number));
    const costs = offers.map(({ price, size }, at) => {
      const cost = call('round', quotient(product(decimal(price.value), amount), decimal(size.value)), num(2));
      return [quoted(PROPORTION_PLAY.offer(at)), cost] as const;
    });
    return { only: [namedBars(costs)], title: PROPORTION_PLAY.buyTitle, text: PROPORTION_PLAY.buy };
  },
  'make-term-one': ({ args: { scaled, one } }, canvas) => {
    const [names, pair] = [CAPTIONS.terms(true), scaled as [Expr, Expr]];
    return sliding(one === 0 ? names : names.toReversed(), [pair[one], pair[1 - one] as Expr], 4, canvas);
  },
  'pose-temperature': ({ before }, canvas) => freeingANumber(before, canvas),
};
