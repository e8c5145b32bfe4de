import { num, power, unbracketed } from '../../expr/build.js';
import { pretty, print } from '../../expr/print.js';
import { Rational } from '../../expr/rational.js';
import type { Expr } from '../../expr/tree.js';
import { contains, literalValue } from '../../expr/walk.js';
import type { DiagramKind } from '../diagram.js';
import type { Color, Drawn } from '../figure.js';
import { type Box, flow, fraction, framed, row, sign, underRoot } from './boxes.js';
import { mathAt, mathHeight, mathWidth, Palette, rectangle, stroke, total } from './terms.js';

const WIDTH = 320;
const MOST_HEIGHT = 230;
/** Powers are written out up to the first of these sizes that lets the picture fit. */
const LONGEST_RUNS = [36, 16, 9, 4, 1];
const MARKS = ['cancel', 'group'];

/** One factor. An `inverted` chip, such as x⁻¹, undoes a plain one with the same name. */
interface Chip {
  readonly label: Expr;
  readonly base: Expr;
  readonly name: string;
  readonly inverted: boolean;
  struck?: boolean;
}

type Piece = Chip | Box;

const isChip = (piece: Piece): piece is Chip => 'label' in piece;

function rootIndex(expr: Expr): number | undefined {
  if (expr.kind !== 'call') return undefined;
  if (expr.name === 'root') return expr.args[1] && literalValue(expr.args[1])?.toNumber();
  return expr.name === 'sqrt' ? 2 : expr.name === 'cbrt' ? 3 : undefined;
}

/** A number, a letter or a plain sum is one chip. */
const isOneChip = (expr: Expr): boolean =>
  literalValue(expr) !== undefined ||
  (expr.kind === 'sum'
    ? !contains(expr, (node) => node.kind === 'quotient' && !literalValue(node))
    : !['neg', 'product', 'quotient', 'power'].includes(expr.kind) && rootIndex(expr) === undefined);

function chipOf(base: Expr, exponent = Rational.ONE): Chip {
  const bare = unbracketed(base);
  const label = exponent.isOne ? bare : power(bare, num(exponent));
  return { label, base: bare, name: `${print(bare)}^${exponent.abs()}`, inverted: exponent.sign < 0 };
}

function strikePairs(top: readonly Piece[], bottom: readonly Piece[]): void {
  const [above, below] = [top.filter(isChip), bottom.filter(isChip)];
  const multiplying = [...above.filter((chip) => !chip.inverted), ...below.filter((chip) => chip.inverted)];
  const dividing = [...above, ...below].filter((chip) => !multiplying.includes(chip) && chip.name !== '1^1');
  for (const chip of dividing.reverse()) {
    const partner = multiplying.findLast((other) => other.name === chip.name && !other.struck);
    if (partner) [chip.struck, partner.struck] = [true, true];
  }
}

class Layout {
  private readonly drawn = new Map<string, number>();

  constructor(
    private readonly longestRun: number,
    private readonly mark: string | undefined,
    private readonly palette: Palette,
  ) {}

  whole(expr: Expr, room: number): Box {
    if (expr.kind !== 'sum' || expr.style) return this.factors(expr, room);
    const terms = expr.terms.map((term, at) => {
      const body = this.factors(term.kind === 'neg' ? term.arg : term, room - 22);
      return term.kind === 'neg' ? row([sign('−'), body]) : at > 0 ? row([sign('+'), body]) : body;
    });
    return flow(terms, room);
  }

  private factors(expr: Expr, room: number): Box {
    const pieces = this.pieces(expr, room);
    if (this.mark === 'cancel') strikePairs(pieces, []);
    return this.join(pieces, room);
  }

  private join(pieces: readonly Piece[], room: number): Box {
    return flow(
      pieces.map((piece) => (isChip(piece) ? this.box(piece) : piece)),
      room,
    );
  }

  private pieces(expr: Expr, room: number): Piece[] {
    if (isOneChip(expr)) return [chipOf(expr)];
    const index = rootIndex(expr);
    if (index && expr.kind === 'call' && expr.args[0])
      return [underRoot(this.radicand(expr.args[0], index, room - 28), index)];
    switch (expr.kind) {
      case 'neg':
        return [sign('−'), ...this.pieces(expr.arg, room - 20)];
      case 'product':
        return expr.factors.flatMap((factor, at) => {
          const pieces = this.pieces(factor, room - (at > 0 ? 8 : 0));
          if (at > 0 && factor.kind === 'neg' && pieces.length > 1) return [framed(this.join(pieces, room - 8))];
          return at > 0 && factor.kind === 'quotient' ? [sign('×'), ...pieces] : pieces;
        });
      case 'quotient': {
        const [top, bottom] = [this.side(expr.top, room - 8), this.side(expr.bottom, room - 8)];
        if (this.mark === 'cancel') strikePairs(top, bottom);
        const [over, under] = [this.join(top, room - 8), this.join(bottom, room - 8)];
        const nested = [expr.top, expr.bottom].some((part) => part.kind === 'quotient');
        return nested ? [over, sign('÷'), under] : [fraction(over, under)];
      }
      case 'power':
        return this.repeated(expr.base, expr.exponent, room) ?? [{ ...chipOf(expr), base: expr.base }];
      default:
        return [framed(this.whole(expr, room - 8))];
    }
  }

  private side(expr: Expr, room: number): Piece[] {
    return expr.kind === 'sum' && !isOneChip(expr) ? [this.whole(expr, room)] : this.pieces(expr, room);
  }

  /** x³ is three chips x, x⁻² is two chips x⁻¹, and x^(3/4) is three chips x^(1/4). */
  private repeated(base: Expr, exponent: Expr, room: number): Piece[] | undefined {
    const value = literalValue(exponent);
    const count = Math.abs(Number(value?.top));
    if (!value || count === 0 || count > this.longestRun) return undefined;
    if (isOneChip(base) || !value.isInteger || value.sign < 0) {
      return Array.from({ length: count }, () => chipOf(base, Rational.of(value.sign, value.bottom)));
    }
    // Powers of powers multiply, so an inner one has less room.
    if (contains(base, (node) => node.kind === 'power' && !isOneChip(node.base)) && count > 3) return undefined;
    return Array.from({ length: count }, () => framed(this.factors(base, room - 8)));
  }

  private radicand(expr: Expr, index: number, room: number): Box {
    const rest = this.pieces(expr, room);
    if (this.mark !== 'group') return this.join(rest, room);
    const grouped: Piece[] = [];
    for (let first = rest[0]; first; first = rest[0]) {
      const name = isChip(first) ? first.name : undefined;
      const run = rest.slice(0, index).filter((piece) => isChip(piece) && piece.name === name);
      grouped.push(run.length === index ? framed(this.join(run, room - 8), true) : first);
      rest.splice(0, run.length === index ? index : 1);
    }
    return this.join(grouped, room);
  }

  private colorOf(base: Expr): Color {
    if (literalValue(base)) return 'yellow';
    const name = print(unbracketed(base));
    const code = total([...name].map((char) => char.charCodeAt(0)));
    // Brackets prefer the colours that x and y do not.
    return this.palette.colorOf(name, base.kind === 'symbol' ? code : 2 + (code % 2));
  }

  private box({ label, base, name, inverted, struck }: Chip): Box {
    const [width, height] = [Math.max(22, Math.ceil(mathWidth(label)) + 10), Math.max(26, mathHeight(label) + 6)];
    const index = this.drawn.get(name) ?? 0;
    this.drawn.set(name, index + 1);
    const key = `${name}#${index}`;
    const look = { color: this.colorOf(base), key, ...(inverted && { stroke: 'dashed' as const }) };
    const draw = (x: number, y: number): Drawn[] => [
      rectangle(x, y, width, height, struck ? { ...look, fill: 'none', part: 'cancelled' } : look),
      mathAt(x + width / 2, y + height / 2, label, { color: struck ? 'grey' : 'ink', key: `${key}text` }),
      ...(struck ? [stroke(x, y + height, x + width, y, { color: 'red', stroke: 'thin', part: 'cancelled' })] : []),
    ];
    return { width, height, axis: height / 2, draw };
  }
}

export const factorChips: DiagramKind = {
  name: 'factorChips',
  signature: 'factorChips(expression, "cancel" | "group" | [expressions])',
  summary:
    'Powers written out as factors. Optional: cancel across a fraction bar, group under a root, or share colours with a list.',
  example: 'factorChips(x^5/x^2, "cancel")',
  lower([expr, marked], context) {
    const beside = marked?.kind === 'list' ? marked.items : undefined;
    const mark = marked?.kind === 'text' ? marked.text : undefined;
    if (
      !expr ||
      ['relation', 'logic', 'list', 'text'].includes(expr.kind) ||
      (marked && !beside && !MARKS.includes(mark ?? ''))
    ) {
      return context.fail(
        'Factor chips show one expression, and may be marked "cancel" or "group".',
        'Write it as factorChips(x^5/x^2, "cancel").',
      );
    }
    const palette = new Palette();
    // Diagrams that are given the same list hand out their colours in the same order.
    for (const other of beside ?? []) new Layout(1, undefined, palette).whole(other, WIDTH);
    let box = sign('');
    for (const longestRun of LONGEST_RUNS) {
      box = new Layout(longestRun, mark, palette).whole(expr, WIDTH - 8);
      if (box.width <= WIDTH && box.height <= MOST_HEIGHT) break;
    }
    const [width, height] = [Math.max(WIDTH, box.width + 4), Math.max(72, box.height + 12)];
    const marking = { cancel: ', with equal factors crossed out', group: ', in equal groups' }[mark ?? ''] ?? '';
    return {
      width,
      height,
      description: `The factors of ${pretty(expr)}, one by one${marking}.`,
      shapes: box.draw(Math.round((width - box.width) / 2), Math.round((height - box.height) / 2)),
    };
  },
};
