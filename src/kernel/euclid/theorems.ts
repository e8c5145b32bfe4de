import { type Fact, groupsOf, isOrder, pointsOf } from './facts.js';
import { parseAboutFigure } from './notation.js';
import { factsOf } from './statements.js';
import { CIRCLES } from './theorems/circles.js';
import { LINES } from './theorems/lines.js';
import { PROPORTION } from './theorems/proportion.js';
import { QUADRILATERALS } from './theorems/quadrilaterals.js';
import type { Theorem } from './theorems/theorem.js';
import { TRIANGLES } from './theorems/triangles.js';

export type { Theorem };

/** In the order in which they are taught and proved. */
export const THEOREMS: readonly Theorem[] = [...LINES, ...TRIANGLES, ...QUADRILATERALS, ...PROPORTION, ...CIRCLES];

/** The ways to add a point X to a figure. There is such a point wherever the order facts before `=>` hold. */
export const CONSTRUCTION: Theorem = {
  id: 'construction',
  name: 'Construction',
  says: 'A new point is added to the figure.',
  standing: 'definition',
  forms: [
    'X = midpoint(AB)',
    'B = midpoint(AX)',
    'between(A, B, X)',
    'triangle(PAB) => parallel(PX, AB)',
    'perpendicular(PX, AB)',
    'triangle(PAB) => X = foot(P, AB)',
    'triangle(ABC) => X = circumcentre(ABC)',
    'crossing(AB, CD) => collinear(AXB) and collinear(CXD)',
    'crossing(AB, CD) and triangle(PAB) => parallel(PX, AB) and collinear(CXD)',
    'triangle(ABC) => bisects(AX, angle(BAC)) and between(B, X, C)',
    'collinear(AXB) and AX = CD',
    'perpendicular(AX, AB) and AX = CD',
  ],
};

export type Reason = Pick<Theorem, 'id' | 'name' | 'says'>;

const OTHER_REASONS: readonly Reason[] = [
  { id: 'given', name: 'Given', says: 'The problem says so.' },
  { id: 'algebra', name: 'Algebra', says: 'It follows from earlier equations by substituting, adding or multiplying.' },
  { id: 'distance-formula', name: 'Distance formula', says: 'A length is √((x₂ − x₁)² + (y₂ − y₁)²).' },
  {
    id: 'midpoint-formula',
    name: 'Midpoint formula',
    says: 'The coordinates of a midpoint are the means of those of the ends.',
  },
  {
    id: 'slopes',
    name: 'Slopes',
    says: 'Parallel lines have the same slope, and the slopes of perpendicular lines multiply to −1.',
  },
  {
    id: 'coordinates',
    name: 'Algebra in coordinates',
    says: 'With coordinates for its points, algebra shows this for every figure in general position.',
  },
];

export const REASONS: readonly Reason[] = [...OTHER_REASONS, CONSTRUCTION, ...THEOREMS];
export const reasonNamed = (id: string): Reason | undefined => REASONS.find((reason) => reason.id === id);
export const theoremNamed = (id: string): Theorem | undefined =>
  id === CONSTRUCTION.id ? CONSTRUCTION : THEOREMS.find((theorem) => theorem.id === id);

/** One way in which a theorem applies. */
export interface Form {
  readonly theorem: Theorem;
  readonly letters: string;
  /** What must be known, and what may be taken from the picture. */
  readonly premises: readonly Fact[];
  readonly order: readonly Fact[];
  readonly conclusions: readonly Fact[];
  /** The letters of each group stand for different points. */
  readonly groups: readonly string[];
}

const forms = new Map<Theorem, readonly Form[]>();

function readForm(text: string, theorem: Theorem): Form {
  const [after = [], before = []] = text
    .split(' => ')
    .map((side) => factsOf(parseAboutFigure(side)))
    .reverse();
  const all = [...before, ...after];
  return Object.freeze({
    theorem,
    letters: pointsOf(all),
    premises: before.filter((fact) => !isOrder(fact)),
    order: all.filter(isOrder),
    conclusions: after.filter((fact) => !isOrder(fact)),
    groups: [...new Set(all.flatMap(groupsOf))],
  });
}

export function formsOf(theorem: Theorem): readonly Form[] {
  const read = forms.get(theorem) ?? theorem.forms.map((text) => readForm(text, theorem));
  forms.set(theorem, read);
  return read;
}
