import { spelledOut } from '../expr/names.js';
import type { Expr } from '../expr/tree.js';
import { StepwiseError } from '../support/errors.js';
import { enforceLimit } from '../support/limits.js';
import type { Inline, Markup } from './checked.js';
import { type Display, liveValue } from './display.js';
import { ifReadable, Mistake } from './faults.js';
import type { Ledger, Place } from './ledger.js';
import { mathsIn, type Piece, splitMarkup } from './markup.js';
import { checkCorrespondences } from './objections/figure-letters.js';
import { checkStatedMeasures } from './objections/stated-measures.js';
import { checkUnmarked } from './objections/unmarked.js';
import { explained, together, unproved } from './outcome.js';
import { unknownObject } from './scene/names.js';
import type { SceneModel } from './scene/scene.js';
import { isStatement } from './statements.js';

const MAY_STATE = /[=<>≤≥≠≈\\]/;

const literal = (text: string): Inline => ({ kind: 'text', text });

/** Throws unless the name is that of an object, of a parameter, or of a part of a diagram. */
export function checkReference(name: string, scene: SceneModel): void {
  const [owner = '', part] = name.split('.');
  if (!scene.has(owner) && !scene.premises.ranges.has(name)) throw unknownObject(owner, scene.names);
  const value = scene.object(owner)?.result;
  if (!part || !value) return;
  const parts = value.kind === 'diagram' ? value.diagram.shapes.flatMap((shape) => shape.part ?? []) : [];
  if (!parts.includes(part)) throw unknownObject(name, new Set([owner, ...parts.map((each) => `${owner}.${each}`)]));
}

/** Reads the markup in a lesson's text, and has every statement and live number in it checked. */
export class TextReader {
  private shown = 0;

  constructor(
    private readonly ledger: Ledger,
    private readonly display: Display,
    /** Text without a scene may come from a program that knows nothing of our markup, so nothing in it is a fault. */
    private readonly isLenient: boolean,
    /** The problem in its writer's words, which a lesson may quote. */
    private readonly original = '',
  ) {}

  /** Checks the statements in a text that is shown as it is written, such as a title. */
  inspect(text: string | undefined, where: Place): void {
    if (!text || !MAY_STATE.test(text)) return;
    this.count(text);
    const [place, pieces] = [{ ...where, words: text }, splitMarkup(text)];
    for (const source of mathsIn(pieces)) if (MAY_STATE.test(source)) ifReadable(() => this.math(source, place));
    checkUnmarked(pieces, this.ledger, place, this.original);
  }

  /** `params` gathers the parameters that the text depends on. */
  read(text: string, where: Place, params?: Set<string>): Markup {
    this.count(text);
    const place = { ...where, words: text };
    const convert = (piece: Piece): Inline => {
      if (piece.kind === 'text') return piece;
      if (piece.kind === 'bold') return { kind: 'bold', content: piece.content.map(convert) };
      if (piece.kind === 'reference')
        return this.reference(spelledOut(piece.object), piece.content.map(convert), text, place);
      const { kind, source } = piece;
      if (kind === 'live' && this.isLenient) return literal(`{${source}}`);
      const read = (): Inline => (kind === 'live' ? this.live(source, place, params) : this.math(source, place));
      return (
        (this.isLenient
          ? this.leniently(source, place, read)
          : this.ledger.scene.faults.attempt(place.path, source, read)) ?? literal(source)
      );
    };
    const pieces = splitMarkup(text);
    checkUnmarked(pieces, this.ledger, place, this.original);
    if (!this.isLenient) checkStatedMeasures(pieces, this.ledger, place);
    if (!this.isLenient) checkCorrespondences(pieces, this.ledger, place);
    return pieces.map(convert);
  }

  private count(text: string): void {
    this.shown += text.match(/[=<>≤≥≠≈]+|(?<![\w^}])\{/g)?.length ?? 0;
    enforceLimit('shownMaths', this.shown);
  }

  private leniently(source: string, place: Place, read: () => Inline): Inline | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Mistake || error instanceof StepwiseError)) throw error;
      this.ledger.record(place, source, unproved(`It could not be read as maths. ${error.message}`));
      return undefined;
    }
  }

  private reference(name: string, content: Markup, text: string, { path }: Place): Inline {
    const { scene } = this.ledger;
    if (this.isLenient) return { kind: 'bold', content };
    scene.faults.attempt(path, text, () => checkReference(name, scene));
    return { kind: 'reference', ...this.display.referenceTo(name), content };
  }

  private math(source: string, place: Place): Inline {
    const expr: Expr = this.ledger.scene.parse(source);
    const status = isStatement(expr) ? this.ledger.checkDisplayed(source, expr, place)?.status : undefined;
    return { kind: 'math', expr: this.display.shown(expr), ...(status && { status }) };
  }

  private live(source: string, place: Place, params?: Set<string>): Inline {
    const { ledger } = this;
    const reading = ledger.scene.formula(source, 'number', place.moved);
    const outcome = together([
      ledger.support(reading),
      explained(ledger.prover.checkDefined(reading.result), 'it is undefined'),
    ]);
    if (outcome.status !== 'proved') ledger.record(place, `${source} is defined`, outcome);
    for (const name of reading.params) params?.add(name);
    return liveValue(reading.result, ledger.scene.parse(source));
  }
}
