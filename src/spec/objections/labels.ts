import { call, equation, num, or, relation, symbol, TRUE } from '../../expr/build.js';
import type { Comparison, Expr, RelationNode } from '../../expr/tree.js';
import { childrenOf, contains, mapChildren, substitute, symbolsOf } from '../../expr/walk.js';
import { asAngle, ratioOf, withoutAngles } from '../../kernel/geometry/angles.js';
import { isZero, minus, opposite, over, tidy } from '../../kernel/geometry/arithmetic.js';
import type { Point } from '../../kernel/geometry/plane.js';
import { StepwiseError } from '../../support/errors.js';
import { liveValue } from '../display.js';
import { AlreadyReported, ifReadable, Mistake } from '../faults.js';
import type { Ledger, Place } from '../ledger.js';
import { asSource, splitMarkup } from '../markup.js';
import { LABEL_UNIT, labelSource, SIGN_FIRST } from '../obligations/letters.js';
import { type Outcome, together } from '../outcome.js';
import { evaluate, type Scope, TRIGONOMETRY } from '../scene/evaluate.js';
import { areaOf, lengthOf, liesOn } from '../scene/measures.js';
import type { Placed, Reading } from '../scene/scene.js';
import { asMaths, type Letter, type Value } from '../scene/values.js';
import { isStatement } from '../statements.js';

const NAMED_MEASURE =
  /^(?:(slope|gradient|perimeter|circumference|diameter|radius|area)\b\s*:?|(m)\s*(?==))\s*(?:is\b)?\s*(.+)$/i;
const MEASURED_BY = new Map(
  Object.entries({ m: 'slope', gradient: 'slope', circumference: 'perimeter', diameter: '2*radius' }),
);

/** The values that a label may state of its object. Empty if it has no one measure. */
function measuresOf(value: Value, scope: Scope): Expr[] {
  if (value.kind === 'point' || value.kind === 'angle') return [asMaths(value, scope)];
  const measures = [
    lengthOf(value, scope),
    'radius' in value ? value.radius : undefined,
    'sweep' in value ? value.sweep : undefined,
  ];
  return measures.filter((measure) => measure !== undefined);
}

/** Checks that what labels say of their objects is true: lengths, angles, areas, coordinates and equations. */
export class LabelChecker {
  /** What each free letter in the labels stands for. */
  private readonly letters = new Map<string, Expr>();
  /** The letters that name an angle. They count degrees, but in `cos(θ)` they are the angle itself. */
  private readonly angles = new Map<string, Expr>();
  private pairs: (readonly [string, string])[] | undefined;

  constructor(
    private readonly ledger: Ledger,
    letters: ReadonlyMap<string, Letter>,
  ) {
    const measured = (written: Expr): Expr | undefined =>
      ifReadable(() => ledger.scene.read('', (scope) => asMaths(evaluate(written, scope), scope)).result);
    for (const [name, letter] of letters) {
      const [value, angle] = [measured(letter.value), letter.angle && measured(letter.angle)];
      if (value) this.letters.set(name, value);
      if (angle) this.angles.set(name, angle);
    }
  }

  /** Gives the label as a statement if it is one that has been dealt with here. `value` is where the object is now. */
  check(object: Placed, value: Value, place: Place, prover = this.ledger.prover): Expr | undefined {
    const [{ scene }, { name, style }] = [this.ledger, object];
    const written = asSource(splitMarkup(style.label ?? '')).trim();
    const named = this.namedMeasure(written, name, value, place);
    if (named) {
      this.ledger.record(place, `the label "${written}" is true of ${name}`, this.ledger.checkReading(named, prover));
      return ifReadable(() => scene.parse(written));
    }
    const source = labelSource(object, scene);
    if (!source) return undefined;
    try {
      const expr = scene.parse(source);
      const reading = scene.read(source, (scope) => this.claimsOf(expr, name, value, scope), place.moved);
      if (reading.result.length === 0) return undefined;
      const outcomes = reading.result.map((claim) => this.checkClaim(claim, prover));
      const outcome = together([this.ledger.support(reading, prover), ...outcomes]);
      this.ledger.record(place, `the label "${written}" is true of ${name}`, outcome);
      return expr;
    } catch (error) {
      if (error instanceof AlreadyReported) return undefined;
      if (error instanceof Mistake && error.code === 'already-an-angle') {
        scene.faults.add({ code: error.code, path: place.path, message: error.message, fix: error.fix });
      }
      // A label that is not maths is only a name.
      if (error instanceof Mistake || (error instanceof StepwiseError && error.code === 'bad-expression'))
        return undefined;
      throw error;
    }
  }

  /** What a label such as "slope = 2" or "perimeter 12 cm" states, if its object has that measure. */
  private namedMeasure(written: string, name: string, value: Value, { moved }: Place): Reading<Value> | undefined {
    const { scene, prover } = this.ledger;
    const [, word, letter, rest = ''] = NAMED_MEASURE.exec(written.replace(LABEL_UNIT, '')) ?? [];
    const isSlope =
      letter === 'm' &&
      !scene.known.has('m') &&
      (value.kind === 'graph' || (value.kind === 'line' && value.extent === 'line'));
    const key = isSlope ? letter : word?.toLowerCase();
    if (!key) return undefined;
    const source = `${MEASURED_BY.get(key) ?? key}(${name}) ${SIGN_FIRST.test(rest) ? '' : '= '}${rest}`;
    const reading = ifReadable(() => scene.value(source, scene.parse(source), moved));
    return reading?.result.kind === 'maths' && prover.premises.covers(reading.result.expr) ? reading : undefined;
  }

  /** "x = 4" beside a point gives a coordinate, if the letter is that of an axis. */
  private coordinateClaims({ ops, sides: [letter, amount] }: RelationNode, at: Point, scope: Scope): Expr[][] {
    const { scene, prover } = this.ledger;
    if (letter?.kind !== 'symbol' || !amount || scene.known.has(letter.name) || ops.length > 1) return [];
    const coordinates = this.axisPairs().flatMap((pair) => [at.x, at.y][pair.indexOf(letter.name)] ?? []);
    const stated = asMaths(evaluate(amount, scope), scope);
    if (coordinates.length === 0 || !prover.premises.covers(stated) || stated.kind === 'list') return [];
    return [[...new Set(coordinates)].map((coordinate) => relation(coordinate, ops[0] as Comparison, stated))];
  }

  /** A formula in the letter that the axes show across, in the letter that the graph uses. */
  private inLetter(formula: Expr, across: string): Expr {
    const { scene } = this.ledger;
    const shown = new Set(this.axisPairs().map(([first]) => first));
    shown.delete(across);
    const [letter, another] = shown;
    return letter && !another && !scene.known.has(letter)
      ? substitute(formula, new Map([[letter, symbol(across)]]))
      : formula;
  }

  /** The letters across and up, as each pair of axes and each graph has them. */
  private axisPairs(): (readonly [string, string])[] {
    const pairsOf = ({ result }: Placed) =>
      result.kind === 'graph' ? [result.letters] : result.kind === 'axes' ? [result.names] : [];
    this.pairs ??= [
      ...new Map(
        this.ledger.scene
          .objects()
          .flatMap(pairsOf)
          .map((pair) => [pair.join(), pair]),
      ).values(),
    ];
    return this.pairs;
  }

  private checkClaim(options: readonly (Expr | [Expr, Expr])[], prover: Ledger['prover']): Outcome {
    const outcomes: Outcome[] = [];
    for (const option of options) {
      const outcome = Array.isArray(option) ? prover.checkSolutions(...option) : prover.check(option);
      if (outcome.status === 'proved') return outcome;
      outcomes.push(outcome);
    }
    return outcomes.find(({ status }) => status === 'unproved') ?? (outcomes[0] as Outcome);
  }

  /** Each claim is a list of readings, of which one must hold. A pair is two statements with the same solutions. */
  private claimsOf(expr: Expr, name: string, value: Value, scope: Scope): (Expr | [Expr, Expr])[][] {
    const mathsOf = (part: Expr): Expr => asMaths(evaluate(part, scope), scope);
    if (value.kind === 'graph') {
      const isItsEquation = isStatement(expr) && symbolsOf(expr).some((letter) => value.letters.includes(letter));
      if (isItsEquation) return [[[value.statement, mathsOf(expr)]]];
      // "x − 3" beside a curve gives its height. A lone letter or a bracketed number is only a name.
      const [across, up] = value.letters;
      const formula = this.inLetter(expr, across);
      const isFormula = expr.kind !== 'symbol' && !expr.parens && !isStatement(expr) && expr.kind !== 'list';
      const isHeight =
        isFormula &&
        !contains(expr, (node) => node.kind === 'call' && /^[fgh]'*$/.test(node.name)) &&
        symbolsOf(formula).every((letter) => letter === across || scope.isParam(letter));
      const [side] = value.statement.kind === 'relation' && value.statement.ops[0] === '=' ? value.statement.sides : [];
      const isFunction = side?.kind === 'symbol' && side.name === up;
      return isHeight && isFunction ? [[[value.statement, equation(side, mathsOf(formula))]]] : [];
    }
    if (
      value.kind === 'line' &&
      isStatement(expr) &&
      (value.extent === 'line' ||
        symbolsOf(expr)
          .join('')
          .match(/x.*y|y.*x/))
    ) {
      const equationOfLine = liesOn({ x: symbol('x'), y: symbol('y') }, { ...value, extent: 'line' }, scope);
      return equationOfLine && symbolsOf(expr).some((letter) => /^[xy]$/.test(letter))
        ? [[[equationOfLine, mathsOf(expr)]]]
        : [];
    }
    if (value.kind === 'point' && expr.kind === 'relation' && !expr.sides.some((side) => side.kind === 'list'))
      return this.coordinateClaims(expr, value.at, scope);
    if (expr.kind === 'logic' || (expr.kind === 'relation' && expr.ops.some((op) => op !== '=' && op !== '≈'))) {
      // An inequality is about the figure if it names its object, or a letter that another label has fixed.
      const isAboutFigure = symbolsOf(expr).some((letter) => letter === name || this.letters.has(letter));
      const filled = isAboutFigure && value.kind !== 'polygon' ? substitute(mathsOf(expr), this.letters) : undefined;
      const isInDegrees = symbolsOf(expr).some((letter) => this.angles.has(letter));
      return filled && !isInDegrees && this.ledger.prover.premises.covers(filled) ? [[filled]] : [];
    }
    const sides = expr.kind === 'relation' ? expr.sides : [expr];
    return sides.flatMap((side, at) => {
      const isName =
        side.kind === 'symbol' && (side.name === name || (value.kind === 'point' && scope.isObject(side.name)));
      if (isName || (value.kind === 'point') !== (side.kind === 'list')) return [];
      const op = expr.kind === 'relation' && expr.ops[at - 1] === '≈' ? '≈' : '=';
      const options = this.readingsOf(side, mathsOf(side), op, value, scope);
      return options.length > 0 ? [options] : [];
    });
  }

  private readingsOf(written: Expr, stated: Expr, op: '=' | '≈', value: Value, scope: Scope): Expr[] {
    const measures = measuresOf(value, scope);
    const isArea =
      value.kind === 'polygon' || ('radius' in value && !measures.some((measure) => isNear(measure, stated, scope)));
    const area =
      isArea && this.ledger.prover.premises.covers(substitute(stated, this.letters)) ? areaOf(value, scope) : undefined;
    const [first] = area ? [area] : measures;
    if (!first) return [];
    const inDegrees =
      value.kind === 'angle' && !liveValue(stated).format && !contains(stated, (node) => node.kind === 'constant');
    const isAngleSum = value.kind === 'angle' && !inDegrees;
    const amount = this.filled(inDegrees ? call('degrees', stated) : this.withRatios(stated, scope), isAngleSum);
    if (!symbolsOf(amount).every(scope.isParam)) return [];
    if (op === '≈' && value.kind === 'angle') {
      const digits = written.kind === 'call' && written.name === 'degrees' ? (written.args[0] as Expr) : stated;
      return [relation(over(first, call('degrees', num(1))), '≈', digits)];
    }
    if (op === '=' && first.kind !== 'list' && isZero(tidy(minus(first, amount)))) return [TRUE];
    const signed = value.kind === 'line' && op === '=' && !scope.judge.proves(relation(amount, '>=', num(0)));
    const says = (measure: Expr): Expr =>
      signed
        ? or(equation(measure, amount), equation(measure, opposite(amount)))
        : withoutAngles({ kind: 'relation', ops: [op], sides: [measure, amount] }, scope.judge);
    return (area ? [area] : measures).map(says);
  }

  private withRatios(expr: Expr, scope: Scope): Expr {
    const ratio = TRIGONOMETRY.find((name) => expr.kind === 'call' && expr.name === name);
    const [letter] = childrenOf(expr);
    const angle = letter?.kind === 'symbol' ? this.angles.get(letter.name) : undefined;
    if (ratio && angle) return ratioOf(ratio, angle, scope.judge);
    return mapChildren(expr, (child) => this.withRatios(child, scope));
  }

  /** The amount with its letters filled in. In `x + 30°` the letter is an angle. */
  private filled(amount: Expr, isAngleSum: boolean): Expr {
    if (amount.kind === 'symbol')
      return (isAngleSum && this.angles.get(amount.name)) || (this.letters.get(amount.name) ?? amount);
    const isCount = amount.kind === 'call' && amount.name === 'degrees';
    const [only] = isCount ? amount.args : [];
    const angle = only?.kind === 'symbol' ? this.angles.get(only.name) : undefined;
    if (angle) return angle;
    const hasLetters = symbolsOf(amount).some((name) => this.letters.has(name));
    const result = hasLetters ? mapChildren(amount, (part) => this.filled(part, isAngleSum && !isCount)) : amount;
    return hasLetters && isCount ? asAngle(childrenOf(result)[0] as Expr) : result;
  }
}

const isNear = (a: Expr, b: Expr, { judge }: Scope): boolean =>
  Math.abs(judge.estimate(minus(a, b))) < 0.06 * Math.abs(judge.estimate(a));
