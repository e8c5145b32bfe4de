import { WAYS_OF_SPEAKING } from '../../kernel/euclid/notation.js';
import { CONSTRUCTION, THEOREMS, type Theorem } from '../../kernel/euclid/theorems.js';
import { example } from '../guide.js';
import type { MathSpec } from '../schema.js';

export const PROOF_EXAMPLE: MathSpec = {
  conceptTitle: 'The base angles of an isosceles triangle',
  given: ['triangle(ABC)', 'AB = AC'],
  goal: ['angle(ABC) = angle(ACB)'],
  proof: [
    { statement: 'D = midpoint(BC)', reason: 'construction' },
    { statement: 'BD = CD', reason: 'midpoint', from: [1] },
    { statement: 'AB = AC', reason: 'given' },
    { statement: 'AD = AD', reason: 'common' },
    { statement: 'congruent(ABD, ACD)', reason: 'sss', from: [2, 3, 4] },
    { statement: 'angle(ABC) = angle(ACB)', reason: 'corresponding-parts', from: [5] },
  ],
  steps: [{ stepTitle: 'The idea', instruction: 'Cut the triangle into two congruent halves.' }],
};

/** The forms for polygons of each size differ only in length. */
const SHOWN_FORMS = 4;

function entry({ id, standing, forms }: Theorem): string {
  const shown = (forms.length > SHOWN_FORMS ? forms.slice(0, 1) : forms).map((form) => `\`${form}\``);
  return `- **${id}**${standing === 'theorem' ? '' : '\\*'}: ${shown.join('; ')}${forms.length > SHOWN_FORMS ? ', and so on' : ''}`;
}

/** How to write a two-column proof, in Markdown. */
export const proofGuide = (): string => `# Writing a two-column proof

A MathSpec with \`given\`, \`goal\` and \`proof\` is a proof in plane geometry. It needs no scene: the figure, its marks and
a step for each line are made from the statements. It is **proved** only if every line follows by its reason.

${example(PROOF_EXAMPLE)}

## Statements

${WAYS_OF_SPEAKING.map((way) => `- ${way.replace(/[*^]/g, '\\$&')}`).join('\n')}

Statements may be joined by \`and\`. Angles are in degrees, with the sign or without, and so are \`asin\`, \`acos\` and \`atan\`.
Give all that the claim needs, such as which side a point is on: if some figure meets the givens and fails the goal, the
lesson is refuted.

## Lines

- \`from\` has the numbers of the earlier lines that a line rests on, counted from 1. The last line is a goal.
- That points are given, or constructed, to lie on one line or circle needs no line. Any point of an arm may name an angle.
- Order (\`between\`, \`sameSide\`, \`inside\`, \`triangle\`, \`polygon\`) is taken from the figure, and the page lists it.
- \`perpendicular(AB, CD)\` and \`angle(APC) = 90°\` are one statement if the lines meet at P. So are \`on(B, circle(O, A))\` and \`OA = OB\`.
- For something to find, the goal gives its value, as in \`x = 20\`, and \`answer.values\` repeats the right sides, exact or rounded.
- \`figure\` may be left out. The tutor writes it so that a lesson keeps its picture.

## Reasons

- **given**: one of the givens.
- **algebra**: an equation that follows from the equations in \`from\`, lengths being positive.
- **construction**: adds one new point X, as ${CONSTRUCTION.forms.map((form) => `\`${form.split(' => ').at(-1)}\``).join(', ')}.
- **distance-formula**, **midpoint-formula**, **slopes**: from the lines that give the coordinates of the points.
- **coordinates**: algebra proves it from the givens for every figure. The page says that it has no reasons.

Or a theorem, with any points for its letters. If the goal is one of these, its proof may use only those before it, and
the definitions and postulates (\\*).

${THEOREMS.map(entry).join('\n')}
`;
