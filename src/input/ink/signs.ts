// Signs are told by their geometry. OCR is trained on prose, and drops or confuses exactly these.
import { centreX, centreY, heightOf, holesOf, inkShare, type Mark, merged, widthOf } from './marks.js';

function simpleSign(mark: Mark, cap: number): string | undefined {
  const [width, height] = [widthOf(mark), heightOf(mark)];
  const share = (left: number, right: number, top: number, bottom: number): number =>
    inkShare(mark, left, right, top, bottom);
  if (height < 0.27 * cap && width > 1.6 * height && width > 0.22 * cap && share(0, 1, 0, 1) > 0.55) return '-';
  if (Math.max(width, height) < 0.3 * cap && height < 1.4 * width && share(0, 1, 0, 1) > 0.55) return '.';
  if (width < 0.7 * height || width > 1.6 * height || height < 0.3 * cap) return undefined;
  const corners = [0, 0.72].flatMap((x) => [0, 0.72].map((y) => share(x, x + 0.28, y, y + 0.28)));
  if (Math.max(...corners) < 0.03 && share(0.35, 0.65, 0.35, 0.65) > 0.3) return '+';
  for (const [sign, tip, mouth] of [
    ['<', 0, 0.8],
    ['>', 0.8, 0],
  ] as const) {
    const isPointed =
      share(tip, tip + 0.2, 0, 0.25) + share(tip, tip + 0.2, 0.75, 1) === 0 && share(tip, tip + 0.2, 0.4, 0.6) > 0.4;
    const isOpen =
      share(mouth, mouth + 0.2, 0.35, 0.65) === 0 && share(0.45, 0.55, 0, 0.08) + share(0.45, 0.55, 0.92, 1) === 0;
    if (isPointed && isOpen) return sign;
  }
  return undefined;
}

const gapBelow = (upper: Mark, lower: Mark): number => lower.top - upper.bottom;
const alike = (a: Mark, b: Mark, slack: number): boolean =>
  Math.abs(a.left - b.left) < slack && Math.abs(a.right - b.right) < slack;
const WITH_BAR = new Map([
  ['<', '≤'],
  ['>', '≥'],
  ['+', '±'],
]);

/** The other patches of the character that `mark` is part of, and the sign that they make. */
function companions(mark: Mark, others: readonly Mark[], cap: number): [Mark[], string | undefined] | undefined {
  const near = (upper: Mark, lower: Mark, most: number): boolean =>
    gapBelow(upper, lower) > -0.1 * cap && gapBelow(upper, lower) < most * cap;
  const dots = others.filter((other) => other.sign === '.' && Math.abs(centreX(other) - centreX(mark)) < 0.25 * cap);
  if (mark.sign === '-') {
    const twin = others.find(
      (other) =>
        other.sign === '-' && alike(mark, other, 0.1 * cap) && (near(mark, other, 0.38) || near(other, mark, 0.38)),
    );
    if (twin) return [[twin], '='];
    const around = dots.filter((dot) => near(dot, mark, 0.4) || near(mark, dot, 0.4));
    if (around.length === 2) return [around, '÷'];
    const over = others.find(
      (other) => WITH_BAR.has(other.sign ?? '') && alike(mark, other, 0.12 * cap) && near(other, mark, 0.35),
    );
    if (over) return [[over], WITH_BAR.get(over.sign ?? '')];
    // A flattened < or > is left for the shape table, with its bar.
    const wedge = others.find(
      (other) =>
        !other.sign &&
        alike(mark, other, 0.1 * cap) &&
        near(other, mark, 0.25) &&
        heightOf(other) < widthOf(other) &&
        !others.some((below) => alike(mark, below, 0.4 * cap) && near(mark, below, 0.8)),
    );
    return wedge && [[wedge], undefined];
  }
  if (mark.sign) return undefined;
  const rings = others.filter(
    (other) =>
      other.right > mark.left &&
      other.left < mark.right &&
      other.top > mark.top - 0.15 * cap &&
      other.bottom < mark.bottom + 0.15 * cap &&
      heightOf(other) < 0.7 * heightOf(mark) &&
      holesOf(other).length === 1,
  );
  if (rings.length === 2 && widthOf(mark) < heightOf(mark)) return [rings, '%'];
  const isOver = (dot: Mark): boolean => dot.right > mark.left && dot.left < mark.right + 0.05 * cap;
  const dot =
    others.find(
      (other) => other.sign === '.' && isOver(other) && gapBelow(other, mark) >= 0 && near(other, mark, 0.32),
    ) ?? dots.find((other) => gapBelow(mark, other) >= 0 && near(mark, other, 0.28));
  return dot && widthOf(mark) < 1.2 * cap ? [[dot], undefined] : undefined;
}

/** One mark for each character, with the signs among them named. */
export function joinCharacters(patches: readonly Mark[], cap: number): Mark[] {
  const marks = new Set(patches.map((mark): Mark => ({ ...mark, sign: simpleSign(mark, cap) })));
  const join = (find: (mark: Mark, others: Mark[]) => [Mark[], string | undefined] | undefined): void => {
    for (const mark of [...marks].sort((a, b) => Number(b.sign === '-') - Number(a.sign === '-'))) {
      const found =
        marks.has(mark) &&
        find(
          mark,
          [...marks].filter((other) => other !== mark && Math.abs(centreY(other) - centreY(mark)) < 2 * cap),
        );
      if (!found) continue;
      for (const part of [mark, ...found[0]]) marks.delete(part);
      marks.add(merged([mark, ...found[0]], found[1]));
    }
  };
  join((mark, others) => companions(mark, others, cap));
  join((mark, others) => {
    const lower = others.find(
      (other) =>
        mark.sign === '.' &&
        other.sign === '.' &&
        alike(mark, other, 0.15 * cap) &&
        gapBelow(mark, other) > 0 &&
        gapBelow(mark, other) < 0.65 * cap,
    );
    return lower && [[lower], ':'];
  });
  return [...marks];
}
