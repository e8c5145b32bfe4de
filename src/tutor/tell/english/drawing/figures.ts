import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { relettered } from '../../../solve/drawing/construct.js';
import type { ConstructionId, Face, Rules, Solid, Stroke } from '../../../solve/drawing/ids.js';
import { withUnit } from '../../answer.js';
import type { Context, Wording } from '../../wording.js';
import { text } from '../algebra/moves.js';
import { counted, inWords } from '../phrases.js';

export const FIGURE_CAPTIONS = {
  fold: 'folded',
  pieces: 'pieces',
  area: 'surface area',
  angle: 'angle',
  d: 'length',
  h: 'height',
  r: 'opening',
  t: 'angle',
  p: 'position',
};

const SQUARE_CORNER =
  'Triangles @PCQ and @PDQ have three pairs of equal sides, so their angles at @P are equal. Those make a straight line together, so each is 90°.';
const EQUAL_ANGLES = 'Triangle @ABC has three equal sides, so its angles are equal, and each is a third of 180°.';

/** Letters after an @ are the recipe's. */
const CONSTRUCTED: Readonly<Record<ConstructionId, readonly [title: string, given: string, why: string]>> = {
  'perpendicular-bisector': [
    'a perpendicular bisector',
    'We want the line that cuts @AB in half at right angles.',
    '@APBQ has four equal sides, so it is a rhombus. The diagonals of a rhombus cut each other in half at right angles.',
  ],
  'angle-bisector': [
    'an angle bisector',
    'We want the ray that cuts angle @ABC in half.',
    'Triangles @BPR and @BQR share @BR and have their other sides equal. So they are congruent, and their angles at @B are equal.',
  ],
  'perpendicular-from': [
    'a perpendicular from a point to a line',
    'We want the line through @P that meets @AB at right angles.',
    '@PCQD has four equal sides, so it is a rhombus. The diagonals of a rhombus cross at right angles.',
  ],
  'perpendicular-at': [
    'a perpendicular at a point on a line',
    'We want the line that stands on @AB at right angles at @P.',
    SQUARE_CORNER,
  ],
  'angle-90': ['a right angle', 'We want a right angle at @P.', SQUARE_CORNER],
  'angle-45': [
    'an angle of 45°',
    'We make a right angle at @P, and then cut it in half.',
    '@PDRF has four equal sides and a right angle at @P, so it is a square. Its diagonal cuts that angle in half.',
  ],
  parallel: [
    'a parallel line through a point',
    'We want the line through @P that is parallel to @AB.',
    '@ACQP has four equal sides, so it is a rhombus. The opposite sides of a rhombus are parallel.',
  ],
  'copy-angle': [
    'a copy of an angle',
    'We want an angle at @D that is equal to angle @ABC.',
    'Triangles @BPQ and @DRS have three pairs of equal sides. So they are congruent, and their angles at @B and @D are equal.',
  ],
  'copy-segment': [
    'a copy of a segment',
    'We want a segment from @C, along the ray, that is as long as @AB.',
    'The compass carried the length across without changing its opening.',
  ],
  equilateral: [
    'an equilateral triangle',
    'We want a triangle on @AB with three equal sides.',
    '@C is on both arcs, so it is as far from each end of @AB as those are from each other.',
  ],
  'angle-60': ['an angle of 60°', 'We want an angle of 60° at @A.', EQUAL_ANGLES],
  'angle-30': [
    'an angle of 30°',
    'We make an angle of 60° at @A, and then cut it in half.',
    `${EQUAL_ANGLES} @ABDC is a rhombus, so its diagonal cuts the angle at @A in half.`,
  ],
  hexagon: [
    'a regular hexagon',
    'We want a regular hexagon with its centre at @O and a corner at @A.',
    'Triangle @OAB is equilateral, so its angle at @O is 60°. Six such triangles fill the full turn exactly.',
  ],
  'inscribed-triangle': [
    'an equilateral triangle in a circle',
    'We want an equilateral triangle with its corners on the circle about @O through @A.',
    'Each step of the compass takes up 60° at @O. Two steps make a third of the full turn, so the three sides are equal.',
  ],
  'inscribed-square': [
    'a square in a circle',
    'We want a square with its corners on the circle that has the diameter @AC.',
    'The diagonals of @ABCD are equal, and cut each other in half at right angles. So it is a square.',
  ],
  square: [
    'a square',
    'We want a square on @AB, so we start with a right angle at @A.',
    '@ABCD has four equal sides, and the first arcs made a right angle at @A. So it is a square.',
  ],
  circumcircle: [
    'the circle through the corners of a triangle',
    'We want the circle through @A, @B and @C. Its centre must be equally far from them all.',
    '@O is on the perpendicular bisector of @AB, so it is as far from @A as from @B. In the same way it is as far from @A as from @C.',
  ],
  incircle: [
    'the circle inside a triangle',
    'We want the circle that touches all three sides of @ABC. Its centre must be equally far from them all.',
    'A point on the bisector of an angle is equally far from its two arms. @O is on two bisectors, so it is equally far from all three sides.',
  ],
};

function strokeInWords(stroke: Stroke, fixed: string): [title: string, text: string] {
  if ('rule' in stroke) {
    const [from, to, crossing] = stroke.rule;
    if (stroke.as === 'polygon') return ['Join the corners', `Use the ruler to join up @${stroke.rule}.`];
    if (stroke.as === 'perpendicular')
      return [
        `Drop a perpendicular from @${from}`,
        `Construct the perpendicular from @${from} to @AB. It meets it at @${to}.`,
      ];
    const cuts = crossing ? ` This fixes ${inWords([...stroke.rule.slice(2)].map((letter) => `@${letter}`))}.` : '';
    return [`Rule @${from}${to}`, `Lay the ruler on @${from} and @${to}, and draw a line along it.${cuts}`];
  }
  const { opening } = stroke;
  const [centre, ...crossed] = stroke.arc;
  const fresh = crossed.filter((letter) => fixed.includes(letter)).map((letter) => `@${letter}`);
  const set =
    typeof opening === 'object'
      ? `Open the compass to the length @${opening.to}.`
      : {
          any: 'Open the compass to a handy width.',
          wide: 'Open the compass more than half of the way across.',
          same: 'Keep the compass as it is.',
        }[opening];
  const marks = fresh.length > 0 ? ` This fixes ${inWords(fresh)}.` : '';
  const drawn = crossed.length > 0 ? 'an arc' : 'a circle';
  return [`Draw ${drawn} about @${centre}`, `${set} Put its point on @${centre} and draw ${drawn}.${marks}`];
}

const lettered = (words: string, args: Rules['pose-construction']): string =>
  words.replace(/@([A-Z]+)/g, (_, own) => relettered(own, args));
const sized = (size: Expr, { question }: Context): string => withUnit(pretty(size), question.ask.unit);

const SOLID_NAMES: Readonly<Record<Solid, string>> = {
  cube: 'cube',
  cuboid: 'rectangular prism',
  'triangular-prism': 'triangular prism',
  'square-pyramid': 'square pyramid',
  cylinder: 'cylinder',
};
const NET_NOTES: Readonly<Record<Solid, string>> = {
  cube: 'Four go round the sides, and the other two close the ends.',
  cuboid: 'Opposite faces match, so they come in three pairs.',
  'triangular-prism': 'Each rectangle meets one side of the triangle.',
  'square-pyramid': 'Each triangle stands on one side of the base.',
  cylinder: 'The rectangle wraps round a circle, so it is as long as the circumference.',
};

function facesInWords(faces: readonly Face[]): string {
  const shapes = [...new Set(faces.map(({ shape }) => shape))];
  const countOf = (shape: string): number =>
    faces.reduce((all, face) => all + (face.shape === shape ? face.count : 0), 0);
  return inWords(shapes.map((shape) => counted(countOf(shape), shape)));
}

export const figures = {
  'pose-construction'({ args }, context) {
    const [title, given] = CONSTRUCTED[args.what];
    const isAngle = Object.values(args.recipe.drags).includes('t');
    const size = !args.size
      ? ''
      : isAngle
        ? `Angle @ABC is ${pretty(args.size)}°. `
        : `@${args.recipe.given.slice(0, 2)} is ${sized(args.size, context)} long. `;
    return {
      title: `Construct ${title}`,
      text: lettered(`${size}${given} We may use only a compass and a straight edge.`, args),
    };
  },
  'make-stroke'({ args }) {
    const [title, words] = strokeInWords(args.recipe.strokes[args.done - 1] as Stroke, args.fixed);
    return { title: lettered(title, args), text: lettered(words, args) };
  },
  'see-equal-radii': ({ args }) => ({
    prompt: lettered(`Which of these must always be as long as @${args.recipe.equal[0]?.[0]}?`, args),
    title: 'What the compass made equal',
    text: 'Every point of an arc is one opening of the compass away from its centre. So the segments with the same marks are equal.',
  }),
  'justify-construction': ({ args }) => ({
    title: 'Why it works',
    prompt: args.recipe.decoys ? undefined : lettered('How many degrees is the angle at @A?', args),
    text: lettered(
      `${CONSTRUCTED[args.what][2]} Drag the handles, which set ${inWords(Object.values(args.recipe.drags).map((name) => `the ${FIGURE_CAPTIONS[name]} $${name}$`))}: it works every time.`,
      args,
    ),
  }),

  'pose-three-sides'({ args: { base, isConstructed, letters } }, context) {
    const { ask } = context.question;
    const sides = inWords(ask.kind === 'three-sides' ? ask.sides.map((side) => sized(side, context)) : []);
    return isConstructed
      ? {
          title: `Construct a triangle with sides ${sides}`,
          text: `Start by ruling one side, ${letters.slice(0, 2)}, ${sized(base, context)} long.`,
        }
      : {
          title: `Do ${sides} make a triangle?`,
          text: 'Lay the longest side flat, and hinge the other two at its ends. Drag their tips. Can you make them meet?',
        };
  },
  'lay-sides-flat': () => ({
    title: 'Reach as far as they can',
    text: 'The two shorter sides reach furthest towards each other when they lie flat. To meet above the base, they must overlap then.',
    prompt: 'Laid end to end, how far do the two shorter sides reach?',
  }),
  'swing-one-side'({ args: { isLeft, left, right, letters } }, context) {
    const [end, size] = [letters.charAt(isLeft ? 0 : 1), sized(isLeft ? left : right, context)];
    return {
      title: `Draw an arc about ${end}`,
      text: `Open the compass to ${size} and put its point on ${end}. Drag the tip round: every point of this arc is ${size} from ${end}.`,
    };
  },
  'see-sides-meet': ({ args: { closes, isConstructed, letters } }) => ({
    title: isConstructed ? 'Join up' : closes ? 'They meet' : 'They cannot meet',
    text: closes
      ? `The arcs cross${isConstructed ? ` at ${letters.charAt(2)}` : ''}, at the right distance from both ends. They do so because the two shorter sides together are longer than the longest.`
      : 'The arcs never cross above the base, because the two shorter sides together are no longer than the longest.',
    answer: closes ? 'Yes, they make a triangle.' : 'No, they do not make a triangle.',
  }),
  'pose-third-side': ({ args: { base, left } }, context) => ({
    title: `The third side of a triangle with sides ${sized(left, context)} and ${sized(base, context)}`,
    text: 'Hinge the two sides together, and call the third one $x$. Drag the tip to open and close the hinge.',
  }),
  'open-the-hinge': ({ args: { isWide } }) => ({
    title: isWide ? 'Open it wide' : 'Close it up',
    text: `As the hinge ${isWide ? 'opens' : 'closes'}, the third side gets nearer to the ${isWide ? 'sum' : 'difference'} of the other two. It never gets there, as the triangle would be flat.`,
    prompt: `How far apart are the two ends when the hinge is ${isWide ? 'opened out flat' : 'folded shut'}?`,
  }),
  'bound-third-side': () => ({
    title: 'Anything in between',
    text: 'Any two sides of a triangle add up to more than the third. Every length between the difference and the sum will do.',
  }),

  'pose-net'({ args: { solid, sizes, isMeasured } }, { question: { ask } }) {
    const [findsArea, unit] = ask.kind === 'net' ? [ask.findsArea, ask.lengthUnit] : [];
    const shown = sizes.map((size) => withUnit(pretty(size), unit));
    const measures = {
      cube: `with edges of ${shown[0]}`,
      cuboid: `that is ${shown.join(' by ')}`,
      'triangular-prism': `of length ${shown[3]}, whose ends have sides ${inWords(shown.slice(0, 3))}`,
      'square-pyramid': `with base edges of ${shown[0]} and a slant height of ${shown[1]}`,
      cylinder: `with radius ${shown[0]} and height ${shown[1]}`,
    }[solid];
    return {
      title: `The ${ask.kind === 'net' && ask.counts ? inWords(ask.counts) : `net${findsArea ? ' and surface area' : ''}`} of a ${SOLID_NAMES[solid]}`,
      text: `Here is a ${SOLID_NAMES[solid]}${isMeasured ? ` ${measures}` : ''}. Its net is its whole surface, opened out flat in one piece. Move the slider to unfold it.`,
    };
  },
  'count-faces': ({ args: { solid, faces } }) => ({
    title: 'Lay it flat',
    text: `The net is made of ${facesInWords(faces)}. ${NET_NOTES[solid]} Fold it up again to see which edges meet.`,
    prompt: 'How many shapes make up its net?',
  }),
  'count-parts': ({ args: { part } }) => ({
    title: `Count the ${part}`,
    text:
      part === 'edges'
        ? 'Count the sides of all the faces. Folding joins them in pairs, so there are half as many edges.'
        : 'Count the corners of the folded solid. As a check, the faces and vertices together are 2 more than the edges.',
    prompt: `How many ${part} does the folded solid have?`,
  }),
  'measure-faces': () => ({
    title: 'Find the area of each shape',
    text: 'Unfolding changes no area. Shapes of one colour are the same size, so work out one of each.',
  }),
  'add-faces': ({ after }) => ({
    title: 'Add them up',
    text: text`The surface area is the area of the whole net: ${after}.`,
    prompt: 'What is the area of the whole net?',
    hint: 'Count each area as many times as its shape occurs.',
  }),
} satisfies Partial<Wording<Rules, never, object, never>['steps']>;
