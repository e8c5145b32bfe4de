import type { LawId } from '../../../solve/geometry/ids.js';

const RIGHT = 'Find a right triangle';
const ADD = 'Add the angles';
const unfolded = (parts: string) => ['Unfold the surface', `Opened out flat, the surface is ${parts}.`] as const;
const ratio = (sides: string, name: string, memory: string) =>
  [
    'Choose the ratio',
    `Seen from the angle, the two sides in this problem are the ${sides}. Their ratio is its ${name} (${memory}).`,
  ] as const;

/** The title of each law, and why it holds in terms of the picture. */
export const LAWS: Readonly<Record<LawId, readonly [title: string, why: string]>> = {
  perimeter: ['Go round the edge', 'The perimeter is the distance once round the edge, so add all the sides.'],
  'unit-squares': [
    'Rows of unit squares',
    'Area counts the unit squares that cover it. One side says how many are in a row, and the other how many rows there are.',
  ],
  diagonal: [
    RIGHT,
    'The diagonal is the hypotenuse of a right triangle whose legs are two sides, so Pythagoras applies.',
  ],
  'half-parallelogram': [
    'Half of a parallelogram',
    'Two copies of the triangle make a parallelogram, whose area is base times height. One triangle is half of that.',
  ],
  'half-perimeter': [
    'Halve the perimeter',
    'No height is given, but Heron’s formula finds the area from the sides. It starts from half the perimeter.',
  ],
  heron: ['Use Heron’s formula', 'Take each side in turn from half the perimeter, multiply, and take the square root.'],
  'half-rectangle': [
    'Half of a rectangle',
    'Two copies of the triangle make a rectangle whose sides are the legs. One triangle is half of it.',
  ],
  'halving-height': [
    RIGHT,
    'The height cuts the triangle into two right triangles, each with half the base, so Pythagoras applies.',
  ],
  'equilateral-area': [
    'Half of a parallelogram',
    'The height is √3/2 of a side, by Pythagoras, and the area is half of base times height.',
  ],
  'slid-triangle': [
    'Make it a rectangle',
    'Cut the triangle off one end and slide it to the other. That makes a rectangle with the same base, height and area.',
  ],
  'turned-copy': [
    'Half of a parallelogram',
    'Turn a copy upside down beside it. The two make a parallelogram as long as both bases together, and the trapezoid is half of it.',
  ],
  'diagonals-frame': [
    'Half of a rectangle',
    'The diagonals are the sides of a rectangle drawn round the figure, and the figure fills exactly half of it.',
  ],
  'crossing-diagonals': [RIGHT, 'The diagonals cut each other in half at right angles, so Pythagoras applies.'],
  pythagoras: [
    'Use Pythagoras',
    'The squares on the two legs together have the same area as the square on the hypotenuse, the side across from the right angle.',
  ],
  'acute-angles': [ADD, 'The angles of a triangle add up to 180°, and the right angle is 90° of that.'],
  sine: ratio('opposite side, across from it, and the hypotenuse', 'sine', 'SOH'),
  cosine: ratio('adjacent side, next to it, and the hypotenuse', 'cosine', 'CAH'),
  tangent: ratio('opposite side, across from it, and the adjacent side', 'tangent', 'TOA'),
  similar: [
    'Match the sides',
    'Similar triangles have the same shape, so every side of the second is the matching side of the first times one scale factor.',
  ],
  'sun-rays': [
    'Match the sides',
    'The sun’s rays are parallel, so each thing and its shadow make triangles of the same shape. One scale factor takes the first to the second.',
  ],
  diameter: ['Radius and diameter', 'A diameter runs through the centre, so it is two radii end to end.'],
  circumference: [
    'Go round the circle',
    'Every circle is π diameters round, a little more than 3, and a diameter is two radii.',
  ],
  slices: [
    'Lay out the slices',
    'Slices of the circle, laid top to tail, nearly make a rectangle. It is one radius high and half the circumference, πr, long.',
  ],
  'part-of-circle': [
    'A part of the circle',
    'A whole circle covers π squares of side r. This is the same fraction of it as its angle is of 360°.',
  ],
  arc: [
    'A part of the circumference',
    'The arc is the same fraction of the whole circumference as its angle is of 360°.',
  ],
  'arc-and-radii': [
    'Go round the edge',
    'The perimeter is the distance once round the edge: the arc, and two straight radii.',
  ],
  layers: [
    'Stack up layers',
    'The solid is the same all the way through, so its volume is the area of one layer times the number of layers.',
  ],
  third: [
    'A third of the solid round it',
    'It holds exactly a third as much as the dashed solid with the same base and height.',
  ],
  'two-thirds': ['Two thirds of a cylinder', 'It fills exactly two thirds of the cylinder that just holds it.'],
  slant: [
    RIGHT,
    'The height and the way from the middle of the base to its edge are the legs of a right triangle, and the slant height is its hypotenuse.',
  ],
  'space-diagonal': [
    'Use Pythagoras twice',
    'Use it once across the floor of the box, and again from that diagonal up to the far corner.',
  ],
  'triangular-end': ['The area of the end', 'Each end is a triangle, with half of base times height as its area.'],
  litres: ['Change to litres', 'A litre fills a cube of side 10 cm, which is 1000 cm³.'],
  'cube-net': unfolded('six equal squares'),
  'cube-walls': ['Leave out the top and the bottom', 'The sides of a cube are four equal squares.'],
  'box-net': unfolded('six rectangles in three matching pairs'),
  'cylinder-net': unfolded(
    'two circles and a rectangle. The curved part is the rectangle, as long as a circle is round',
  ),
  'cone-net': unfolded('a circle and a sector. The curved part is the sector, whose radius is the slant height'),
  'pyramid-net': unfolded('a square and four triangles, each as tall as the slant height'),
  'four-circles': ['Four circles', 'The surface of a sphere has exactly the area of four circles of the same radius.'],
  dome: [
    'Half of a sphere',
    'A whole sphere has the area of four circles of the same radius, so the dome has that of two. The flat face is a third circle.',
  ],
  complementary: [ADD, 'Complementary angles fit together to make a right angle, which is 90°.'],
  supplementary: [ADD, 'Supplementary angles fit together to make a straight line, which is 180°.'],
  vertical: [
    'Opposite angles are equal',
    'Where two lines cross, each of these angles makes a straight line with the same neighbour.',
  ],
  'straight-line': ['A straight line', 'Angles that make a straight line add up to 180°.'],
  'full-turn': [ADD, 'Angles round a point make one full turn, which is 360°.'],
  'triangle-angles': [
    ADD,
    'Draw a line through the top corner, parallel to the base. The base angles appear again on it as alternate angles, so all three make a straight line: 180°.',
  ],
  'angle-sum': [
    'Cut it into triangles',
    'The diagonals from one corner cut it into triangles, two fewer than it has sides. Each triangle holds 180°.',
  ],
  'base-angles': [
    ADD,
    'The two base angles are equal, because they face the equal sides. With the apex angle they make a straight line: 180°.',
  ],
  'between-parallels': ['Neighbouring angles', 'They lie between parallel sides, so they add up to 180°.'],
  'opposite-corners': ['Opposite angles are equal', 'Each of them makes 180° with the same neighbour.'],
  'exterior-angle': [
    'The exterior angle',
    'The exterior angle and the two far angles each make 180° with the angle beside it, so they are equal.',
  ],
  'equal-shares': ['Share the sum equally', 'In a regular polygon all the angles are equal.'],
  'walk-round': ['One full turn', 'Walk once round and you turn through 360°, by the same amount at every corner.'],
};
