import { tuple } from '../../../../expr/build.js';
import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf } from '../../../../expr/walk.js';
import type { Move } from '../../../problem/drawing.js';
import type { Point } from '../../../solve/coordinates/ids.js';
import type { Moving, Rules } from '../../../solve/drawing/ids.js';
import { amountOf } from '../../../solve/numbers/numerals.js';
import type { Context, Wording } from '../../wording.js';
import { capitalised, inWords, titleOr } from '../phrases.js';

export const MOVE_CAPTIONS = { across: 'across', up: 'up', angle: 'angle', factor: 'scale factor', centre: 'centre' };
const SHAPES = ['', 'point', 'segment', 'triangle', 'quadrilateral', 'pentagon', 'hexagon'];

export const primed = (letters: string, times: number): string =>
  [...letters].map((letter) => letter + ['', '′', '″'][times]).join('');
const nameOf = ({ letters }: Moving, stage: number): string => `${SHAPES[letters.length]} ${primed(letters, stage)}`;
const at = ({ x, y }: Point): string => pretty(tuple(x, y));
const placeOf = (centre: Expr): string =>
  childrenOf(centre).every((part) => amountOf(part).isZero) ? 'the origin' : pretty(centre);
const mirrorOf = (line: Expr): string =>
  ({ 'x = 0': 'the y-axis', 'y = 0': 'the x-axis' })[pretty(line)] ?? `the line ${pretty(line)}`;

function shiftOf(by: Expr): string {
  const ways = [
    ['right', 'left'],
    ['up', 'down'],
  ];
  const parts = childrenOf(by).flatMap((part, axis) => {
    const size = amountOf(part);
    return size.isZero ? [] : `${pretty(part.kind === 'neg' ? part.arg : part)} ${ways[axis]?.[size.sign < 0 ? 1 : 0]}`;
  });
  return inWords(parts) || 'nowhere';
}

function turnOf(degrees: Expr): string {
  const size = amountOf(degrees).toNumber();
  return `${Math.abs(size)}°${size % 180 === 0 ? '' : size > 0 ? ' anticlockwise' : ' clockwise'}`;
}

/** What follows the name of a move: "in the y-axis". */
function detailsOf(move: Move): string {
  if (move.is === 'translation') return shiftOf(move.by);
  if (move.is === 'reflection') return `in ${mirrorOf(move.line)}`;
  if (move.is === 'rotation') return `${turnOf(move.degrees)} about ${placeOf(move.centre)}`;
  return `by scale factor ${pretty(move.factor)} from ${placeOf(move.centre)}`;
}

/** A lesson says "dilate" to those who do. */
function verbOf({ is }: Move, { wordsAt }: Context): string {
  if (is === 'enlargement') return /dilat/i.test(wordsAt([0, Infinity])) ? 'dilate' : 'enlarge';
  return { translation: 'translate', reflection: 'reflect', rotation: 'rotate' }[is];
}

function howToMove(move: Move, letter: string): string {
  if (move.is === 'translation') return `From ${letter}, count ${shiftOf(move.by)}.`;
  if (move.is === 'reflection')
    return `Go from ${letter} straight to the mirror line, at right angles. Then go as far again on the other side.`;
  if (move.is === 'rotation')
    return `Join ${letter} to the centre by a path across and up. Turn that whole path ${turnOf(move.degrees)}: each part keeps its length.`;
  const side = amountOf(move.factor).sign < 0 ? ' The minus sign sends it to the other side of the centre.' : '';
  return `Draw a ray from the centre through ${letter}. Multiply the steps across and up from the centre by ${pretty(move.factor)}.${side}`;
}

const KEPT: Readonly<Record<Move['is'], string>> = {
  translation:
    'Change the two shifts. Every point moves by the same arrow, so the image keeps its size and faces the same way.',
  reflection:
    'Drag the point along. It and its image are always equally far from the mirror, so lengths are kept, but left and right change places.',
  rotation:
    'Change the angle. Each point stays on its own circle about the centre, so the image keeps its size and shape.',
  enlargement:
    'Change the scale factor. Each point slides along its own ray, and every length is multiplied by the size of the factor.',
};
const SIGNS: Readonly<Record<Move['is'], string>> = {
  translation: 'Join each point to its image. The arrows are all the same, so this is a translation.',
  reflection:
    'The image is the same size, and the joins from points to their images are parallel but not all the same. It has been flipped: a reflection.',
  rotation:
    'The image is the same size and has not been flipped, but it faces another way. It has been turned: a rotation.',
  enlargement:
    'The image is the same shape but another size, and matching sides are parallel. This is an enlargement, or dilation.',
};
const FINDING: Readonly<Record<Move['is'], string>> = {
  translation: 'Count across and up from any point to its image.',
  reflection: 'The mirror line goes through the midpoint of every join, at right angles.',
  rotation: 'The centre is as far from each point as from its image. The angle is the turn between the two.',
  enlargement:
    'The lines through each point and its image meet at the centre. The factor compares their distances from it.',
};

const described = (move: Move): string =>
  ({
    translation: `A translation ${detailsOf(move)}`,
    reflection: `A reflection ${detailsOf(move)}`,
    rotation: `A rotation of ${detailsOf(move)}`,
    enlargement: `An enlargement ${detailsOf(move)}`,
  })[move.is];

/** The same with every number written, as an answer must be. */
function inFull(move: Move): string {
  if (move.is === 'translation') return `A translation by the vector ${pretty(move.by)}`;
  if (move.is === 'reflection') return described(move).replace(/axis$/, `axis, ${pretty(move.line)}`);
  return described(move).replace('the origin', pretty(move.centre));
}

export const moves = {
  'pose-moves'({ args }, context) {
    const [first, ...rest] = args.moves.map((move) => [verbOf(move, context), detailsOf(move)]) as [
      string[],
      ...string[][],
    ];
    const opening = `${capitalised(first[0] ?? '')} ${nameOf(args, 0)}`;
    const all = [`${opening} ${first[1]}`, ...rest.map(([verb, details]) => `then ${verb} it ${details}`)].join(', ');
    if (context.question.ask.kind === 'describe-move')
      return {
        title: 'Describe two transformations in a row',
        text: `No one move does it, but two do. ${all}. Follow the corners to check.`,
      };
    return {
      title: titleOr(all, rest.length > 0 ? `Transform ${nameOf(args, 0)} twice` : opening),
      text: `${all}. ${args.from.length > 1 ? 'It is enough to move the corners, and join them up.' : 'Where does it land?'}`,
    };
  },
  'move-one-corner'({ args: { move, letters, stage, corner, from } }, context) {
    const letter = primed(letters.charAt(corner), stage);
    return {
      title: `${capitalised(verbOf(move, context))} ${letter}`,
      text: howToMove(move, letter),
      prompt: `${capitalised(verbOf(move, context))} ${letter}${at(from[corner] as Point)} ${detailsOf(move)}. Where does it land?`,
    };
  },
  'move-every-corner': ({ args }) => ({
    title: 'Do the same to the rest',
    text: `Every other corner moves by the same rule. Join them in the same order to get ${nameOf(args, args.stage + 1)}.`,
  }),
  'free-the-move': ({ args: { move, letters, stage, to } }, { question }) => ({
    title: 'What stays the same',
    text: KEPT[move.is],
    answer:
      question.ask.kind === 'transform'
        ? to.map((point, index) => `${primed(letters.charAt(index), stage + 1)}${at(point)}`).join(', ')
        : inFull(move),
  }),
  'pose-unknown-move': ({ args }) => ({
    title: 'Describe the transformation',
    text: `One transformation takes ${nameOf(args, 0)} to ${primed(args.letters, 1)}. Is it a translation, a reflection, a rotation or an enlargement?`,
  }),
  'tell-kind-of-move': ({ args }) => ({ title: 'Which kind is it?', text: SIGNS[args.move.is] }),
  'fix-the-move': ({ args: { move } }) => ({
    title: 'Describe it fully',
    text: `${FINDING[move.is]} **${described(move)}** takes every point to its image.`,
    prompt: {
      translation: 'How far does each point move to the right? Count left as negative.',
      reflection:
        'The mirror line goes through the midpoint of the first join. What is the x-coordinate of that midpoint?',
      rotation: 'Through how many degrees has it turned, the short way round?',
      enlargement: 'What is the scale factor?',
    }[move.is],
  }),
} satisfies Partial<Wording<Rules, never, object, never>['steps']>;
