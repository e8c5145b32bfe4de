// A quick look at a text, to tell whether the grammar of figures is worth trying, and trying first.

const FIGURE =
  /[∠△Δ∆≅∥⊥⟂]|\\(?:angle|triangle|cong|perp|parallel|overline)|\b[A-Z]{2,4}\b|\b[A-Z] ?\(|angle|circle|chord|tangent|parallel|quadrilateral|rhombus|kite|trapez|square|diagonal|bisect|median|theorem|converse|centroid|(?:sine|cosine)/;
const REASONS = /\b(?:prove|proof|show that|reasons?|justify|theorem)\b/i;
const LETTERED = /[∠△Δ∆≅∥⊥⟂]|\b[A-Z]{2,4}\b/;
const SHAPE = /angle|circle|chord|parallel|quadrilateral|rhombus|kite|trapez|diagonal|bisect/i;

export const namesShape = (text: string): boolean => SHAPE.test(text);
export const maySpeakOfFigure = (text: string): boolean => FIGURE.test(text) || namesShape(text);
export const wantsReasons = (text: string): boolean => REASONS.test(text);
/** If nothing can read it, what the grammar of figures says of it will help most. */
export const isPlainlyOfFigure = (text: string): boolean =>
  wantsReasons(text)
    ? LETTERED.test(text) || SHAPE.test(text)
    : /[∠△≅∥⊥⟂]/.test(text) || (LETTERED.test(text) && SHAPE.test(text));
