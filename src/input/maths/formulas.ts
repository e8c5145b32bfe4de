// Rebuilds fractions, roots and systems from where the glyphs and bars of a page stand.
import { doubtful } from '../blocks.js';
import { AXIS, anchorOf, type Box, byLeft, extent, least, type Rule, rowsOf, rowText } from './layout.js';
import { fraction, overline, root, stack, underlined } from './notation.js';

const middle = ({ left, right }: Box | Rule): number => (left + right) / 2;

/** The row that stands directly over (side 1) or under (side -1) a rule. */
function rowBeside(rule: Rule, boxes: readonly Box[], side: 1 | -1): Box[] {
  const distance = (box: Box): number => (side > 0 ? box.bottom - rule.y : rule.y - box.top);
  const candidates = boxes
    .filter((box) => middle(box) > rule.left && middle(box) < rule.right && distance(box) > -0.2 * box.size)
    .sort((a, b) => distance(a) - distance(b));
  const [nearest] = candidates;
  if (!nearest || distance(nearest) > 0.8 * nearest.size) return [];
  const row: Box[] = [];
  let reach = distance(nearest) + 0.01;
  for (const box of candidates) {
    if (distance(box) > reach) break;
    row.push(box);
    reach = Math.max(reach, distance(box) + box.top - box.bottom - 0.08 * box.size);
  }
  return row;
}

function isBarOf(sign: Box, rule: Rule, rules: readonly Rule[]): boolean {
  const reaches = (bar: Rule, rise: number): boolean =>
    Math.abs(sign.right - bar.left) < 0.3 * sign.size &&
    bar.y > sign.y - 0.3 * sign.size &&
    bar.y < sign.y + rise * sign.size;
  // TeX hangs the sign from its bar. A higher rule is then a fraction's, on an earlier line.
  const hangs = rules.some((bar) => reaches(bar, 0.1) && bar.y > sign.y - 0.05 * sign.size);
  return reaches(rule, hangs ? 0.1 : 2);
}

function asRoot(rule: Rule, boxes: readonly Box[], rules: readonly Rule[]): [Box[], Box] | undefined {
  const sign = boxes.find((box) => box.text === '√' && isBarOf(box, rule, rules));
  const under = rowBeside(
    rule,
    boxes.filter((box) => box !== sign),
    -1,
  );
  const anchor = anchorOf(under);
  if (!sign || !anchor) return undefined;
  const index = boxes.filter(
    (box) =>
      box.size < sign.size * 0.8 &&
      box.right > sign.left + 0.1 * sign.size &&
      box.right < sign.right &&
      box.y > anchor.y &&
      box.y < rule.y,
  );
  const text = root(rowText(under), rowText(index));
  const left = least([sign, ...index].map((box) => box.left));
  return [
    [sign, ...index, ...under],
    {
      ...extent(under),
      text,
      left,
      right: rule.right,
      top: rule.y,
      y: anchor.y,
      size: Math.max(sign.size, anchor.size),
    },
  ];
}

/** A table's cells lie between rules too, but hold whole statements or stand far apart. */
const isTableRow = (row: readonly Box[]): boolean =>
  /[=<>≤≥\t]/.test(rowText(row)) || (row.length > 2 && /^(\d+|[a-z])[.)] /.test(rowText(row)));

function asFraction(rule: Rule, boxes: readonly Box[], rules: readonly Rule[]): [Box[], Box] | undefined {
  const [over, under] = [rowBeside(rule, boxes, 1), rowBeside(rule, boxes, -1)];
  if (over.length === 0 || under.length === 0) return undefined;
  const all = extent([...over, ...under]);
  const spans = Math.abs(all.left - rule.left) < 0.45 * all.size && Math.abs(all.right - rule.right) < 0.45 * all.size;
  const isCentred = (row: Box[]): boolean =>
    Math.abs((extent(row).left + extent(row).right) / 2 - middle(rule)) < 0.3 * all.size;
  // Beside an underlined word, its line goes on.
  const goesOn = (row: Box[]): boolean => {
    const { left, right, size } = extent(row);
    const y = anchorOf(row)?.y ?? 0;
    const hasOwnBar = (box: Box): boolean =>
      rules.some(
        (other) => Math.abs(other.y - rule.y) < 0.1 * size && middle(box) > other.left && middle(box) < other.right,
      );
    return boxes.some(
      (box) =>
        !row.includes(box) &&
        Math.abs(box.y - y) < 0.03 * size &&
        Math.abs(box.size - size) < 0.1 &&
        box.right > left - 0.65 * size &&
        box.left < right + 0.65 * size &&
        !hasOwnBar(box),
    );
  };
  if (
    isTableRow(over) ||
    isTableRow(under) ||
    !spans ||
    !isCentred(over) ||
    !isCentred(under) ||
    goesOn(over) ||
    goesOn(under)
  )
    return undefined;
  // A fraction in a line of text is set small. It is an exponent only if it is raised, which `rowText` sees.
  const onAxis = boxes.filter(
    (box) =>
      !over.includes(box) &&
      !under.includes(box) &&
      Math.abs(box.y + AXIS * box.size - rule.y) < 0.12 * box.size &&
      box.right > rule.left - 3 * box.size &&
      box.left < rule.right + 3 * box.size,
  );
  const size = Math.max(all.size, ...onAxis.map((box) => box.size));
  const text = fraction(rowText(over), rowText(under));
  return [[...over, ...under], { ...all, text, left: rule.left, right: rule.right, size, y: rule.y - AXIS * size }];
}

/** A short rule that is no fraction bar: an overline, a blank to fill, an underline, or something not understood. */
function asMark(rule: Rule, boxes: readonly Box[]): [Box[], Box] | undefined {
  const [over, under] = [rowBeside(rule, boxes, 1), rowBeside(rule, boxes, -1)];
  const [sign] = over;
  if (sign && over.length === 1 && /^[<>+]$/.test(sign.text) && rule.right - rule.left < 1.5 * sign.size)
    return [over, { ...sign, text: underlined(sign.text) }];
  if (isTableRow(over) || isTableRow(under)) return undefined;
  const [anchor, { left, right, top, size }] = [anchorOf(under), extent(under)];
  const fits = Math.abs(left - rule.left) < 0.45 * size && Math.abs(right - rule.right) < 0.45 * size;
  if (anchor && fits && rule.y - top < 0.3 * size && under.length < 12 && !/[a-z]{3}/.test(rowText(under))) {
    return [under, { ...extent(under), y: anchor.y, text: overline(rowText(under)) }];
  }
  const first = anchorOf(over);
  if (
    !first ||
    over.length > 20 ||
    /\p{L}{3}/u.test(rowText(over)) ||
    rule.right - rule.left > extent(over).right - extent(over).left + 2 * first.size
  )
    return undefined;
  return [
    over,
    { ...extent(over), y: first.y, text: rowText(over) + doubtful('a bar under a number or letter was not read') },
  ];
}

/** A tall left brace gathers the rows on its right into a system. */
function asSystem(glyph: Box, boxes: readonly Box[]): [Box[], Box] | undefined {
  // Where the font does not tell its height, a brace with nothing on its own baseline stands before two rows.
  const isTall = glyph.top - glyph.bottom > 1.7 * glyph.size;
  const brace = isTall ? glyph : { ...glyph, top: glyph.y + 1.2 * glyph.size, bottom: glyph.y - 1.1 * glyph.size };
  if (
    !isTall &&
    boxes.some(
      (box) =>
        box !== glyph &&
        Math.abs(box.y - glyph.y) < 0.25 * glyph.size &&
        box.left > glyph.left &&
        box.left < glyph.right + 2 * glyph.size,
    )
  )
    return undefined;
  const beside = boxes
    .filter((box) => box !== glyph && box.left > middle(brace) && box.y > brace.bottom && box.y < brace.top)
    .sort(byLeft);
  const inside: Box[] = [];
  let edge = brace.right;
  const startsLabel = (first: Box): boolean =>
    /^\(?(\d+|[a-z]) ?[.)] ?(\{|$|\D)/.test(
      rowText(beside.filter(({ left, y }) => left >= first.left && y === first.y).slice(0, 4)),
    );
  for (const box of beside) {
    if (box.left - edge > 2.2 * brace.size) break;
    // The next exercise may stand close by.
    if (inside.length > 0 && box.left - edge > 0.6 * brace.size && startsLabel(box)) break;
    if (Math.abs(box.y - brace.y) < 0.1 && /^[.,(]$/.test(box.text) && box.left > edge) break;
    inside.push(box);
    edge = Math.max(edge, box.right);
  }
  const rows = rowsOf(inside);
  if (rows.length < 2 || (!isTall && rows.length > 2)) return undefined;
  return [
    [glyph, ...inside],
    { ...extent([brace, ...inside]), y: brace.y, text: stack(rows.map((row) => [rowText(row)])) },
  ];
}

/** Joins each fraction, root and system into one box, innermost first. */
export function joinFormulas(glyphs: readonly Box[], rules: readonly Rule[]): Box[] {
  let boxes = [...glyphs];
  const replace = (found: [Box[], Box] | undefined): void => {
    if (found) boxes = [...boxes.filter((box) => !found[0].includes(box)), found[1]];
  };
  const unexplained: Rule[] = [];
  const nearby = (rule: Rule): Box[] => boxes.filter((box) => Math.abs(box.y - rule.y) < 5 * box.size);
  // A root as wide as the fraction it stands in goes first.
  const width = (rule: Rule): number => rule.right - rule.left;
  for (const rule of [...rules].sort((a, b) => width(a) - width(b))) {
    const near = nearby(rule);
    const found = asRoot(rule, near, rules) ?? asFraction(rule, near, rules);
    if (found) replace(found);
    else unexplained.push(rule);
  }
  for (const rule of unexplained) replace(asMark(rule, nearby(rule)));
  for (const brace of boxes.filter((box) => box.text === '{')) replace(asSystem(brace, boxes));
  return boxes.map((box) =>
    box.text === '√' ? { ...box, text: `√${doubtful('the extent of a root was not read')}` } : box,
  );
}
