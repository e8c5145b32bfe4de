// Rebuilds fractions, roots, scripts and lines of text from where the glyphs of a page stand.
import { doubtful } from '../blocks.js';
import { fraction, overline, root, settleMarks, stack, subscript, superscript } from './notation.js';

/** A glyph, or several already joined. `y` is the baseline, and grows upwards. */
export interface Box {
  text: string;
  left: number;
  right: number;
  y: number;
  size: number;
  top: number;
  bottom: number;
  /** Made of other boxes. */
  joined?: boolean;
}

/** A thin horizontal stroke. */
export interface Rule {
  left: number;
  right: number;
  y: number;
}

const least = (values: readonly number[]): number => values.reduce((a, b) => Math.min(a, b), Infinity);
const most = (values: readonly number[]): number => values.reduce((a, b) => Math.max(a, b), -Infinity);
const middle = ({ left, right }: Box | Rule): number => (left + right) / 2;
const byLeft = (a: Box, b: Box): number => a.left - b.left;
/** How far fraction bars and minus signs stand above the baseline, in font sizes. */
export const AXIS = 0.25;

export const extent = (boxes: readonly Box[]): Omit<Box, 'text' | 'y'> => ({
  left: least(boxes.map(({ left }) => left)),
  right: most(boxes.map(({ right }) => right)),
  top: most(boxes.map(({ top }) => top)),
  bottom: least(boxes.map(({ bottom }) => bottom)),
  size: most(boxes.map(({ size }) => size)),
  joined: true,
});

/** The box that sets a row's baseline: the first of the largest that is a plain letter or digit. */
function anchorOf(row: readonly Box[]): Box | undefined {
  const plain = row.filter(({ text, joined }) => !joined && /[\p{L}\d=+−-]/u.test(text));
  const { size } = extent(row);
  const sorted = [...row].sort(byLeft);
  return (
    sorted.find((box) => plain.includes(box) && box.size > size * 0.9) ?? sorted.find((box) => box.size > size * 0.9)
  );
}

/** A row of boxes as text, with what is raised or lowered as scripts. */
export function rowText(boxes: readonly Box[]): string {
  const row = [...boxes].sort(byLeft);
  const anchor = anchorOf(row);
  if (!anchor) return '';
  const shift = (box: Box): number => (box.y - anchor.y) / anchor.size;
  const isScript = (box: Box): boolean => box.size < anchor.size * 0.9 && (shift(box) > 0.2 || shift(box) < -0.1);
  let text = '';
  let edge = row[0]?.left ?? 0;
  for (let at = 0, box = row[0]; box; box = row[at]) {
    const gap = (box.left - edge) / anchor.size;
    const end = isScript(box) ? row.findIndex((next, index) => index > at && !isScript(next)) : at + 1;
    const run = row.slice(at, end < 0 ? undefined : end);
    if (isScript(box)) {
      const raised = run.filter((script) => shift(script) > 0);
      if (row[at - 1]?.text === '.') text += ' ';
      text += subscript(rowText(run.filter((script) => shift(script) < 0))) + superscript(rowText(raised));
      if (at === 0 || gap > 0.5 || /[-−+=([]$/.test(row[at - 1]?.text ?? ''))
        text += doubtful('a raised or lowered symbol belongs to nothing');
    } else {
      const isStray =
        Math.abs(shift(box)) > 0.22 && (box.joined ? Math.abs(shift(box)) > 0.4 : /[\p{L}\d]/u.test(box.text));
      // Small print on the baseline, unless it is words, is a script of another line.
      const isSmall = (other: Box): boolean => other.size < anchor.size * 0.8 && !other.joined && !isScript(other);
      const isOrphan =
        isSmall(box) &&
        /\d/.test(box.text) &&
        row.filter((other) => isSmall(other) && /\p{L}/u.test(other.text)).length < 3;
      const isOverprinted = gap < -0.35 && at > 0;
      text += (gap > 1.6 ? '\t' : gap > 0.15 ? ' ' : '') + box.text;
      if (isStray || isOrphan || isOverprinted)
        text += doubtful('symbols stand above one another in a way that was not read');
    }
    edge = Math.max(edge, extent(run).right);
    at += run.length;
  }
  return text;
}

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

function asRoot(rule: Rule, boxes: readonly Box[]): [Box[], Box] | undefined {
  const sign = boxes.find(
    (box) =>
      box.text === '√' &&
      Math.abs(box.right - rule.left) < 0.3 * box.size &&
      rule.y > box.y - 0.3 * box.size &&
      rule.y < box.y + 2 * box.size,
  );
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
  for (const box of beside) {
    if (box.left - edge > 2.2 * brace.size) break;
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
    const found = asRoot(rule, near) ?? asFraction(rule, near, rules);
    if (found) replace(found);
    else unexplained.push(rule);
  }
  for (const rule of unexplained) replace(asMark(rule, nearby(rule)));
  for (const brace of boxes.filter((box) => box.text === '{')) replace(asSystem(brace, boxes));
  return boxes.map((box) =>
    box.text === '√' ? { ...box, text: `√${doubtful('the extent of a root was not read')}` } : box,
  );
}

/** Sorts boxes into rows from the top down. A script joins the row of the box that it follows. */
export function rowsOf(boxes: readonly Box[]): Box[][] {
  const rows: { y: number; size: number; boxes: Box[] }[] = [];
  const ordered = [...boxes]
    .sort((a, b) => Number(a.joined ?? false) - Number(b.joined ?? false))
    .sort((a, b) => Math.round(b.size) - Math.round(a.size) || a.left - b.left);
  for (const box of ordered) {
    const follows = (other: Box): boolean =>
      box.left - other.right < 0.6 * other.size &&
      box.left > other.left &&
      box.y > other.bottom - 0.35 * other.size &&
      box.y < other.top + 0.05 * other.size;
    const near = rows.filter((row) => Math.abs(row.y - box.y) < 2.5 * row.size);
    const level = near.find(
      (row) =>
        Math.abs(row.y - box.y) < (box.joined ? 0.35 : 0.22) * row.size &&
        (box.size > row.size * 0.9 || Math.abs(row.y - box.y) < 0.1 * row.size),
    );
    // Some fonts do not tell how tall a stretched bracket is: as tall as what it encloses.
    const stretched = (other: Box, row: readonly Box[]): Box =>
      /^[)\]]$/.test(other.text)
        ? {
            ...other,
            top: Math.max(
              other.top,
              ...row
                .filter(({ joined, right }) => joined && right < other.right && right > other.left - 8 * other.size)
                .map(({ top }) => top),
            ),
          }
        : other;
    const hosts = near.filter(
      (row) =>
        (box.size < row.size * 0.9 || Math.abs(row.y - box.y) < 0.6 * row.size) &&
        row.boxes.some((other) => follows(stretched(other, row.boxes))),
    );
    const row = level ?? hosts.sort((a, b) => Math.abs(a.y - box.y) - Math.abs(b.y - box.y))[0];
    if (row) row.boxes.push(box);
    else rows.push({ y: box.y, size: box.size, boxes: [box] });
  }
  return rows.sort((a, b) => b.y - a.y).map((row) => row.boxes.sort(byLeft));
}

export const lineText = (row: readonly Box[]): string =>
  settleMarks(rowText(row).replace(/[·⋅]/g, '*').replaceAll('−', '-'));
export const baselineOf = (row: readonly Box[]): number => anchorOf(row)?.y ?? 0;
