import { definition, postulate, theorem } from './theorem.js';

const cornersOf = (sides: number): string => 'ABCDEFGHIJKL'.slice(0, sides);
const MANY_SIDES = [5, 6, 7, 8, 9, 10, 11, 12];

function angleSum(sides: number): string {
  const corners = cornersOf(sides);
  const angles = [...corners].map((_, at) => `angle(${(corners + corners).slice(at, at + 3)})`);
  return `polygon(${corners}) => ${angles.join(' + ')} = ${180 * (sides - 2)}°`;
}

const regularAngle = (sides: number): string => {
  const sum = 180 * (sides - 2);
  return `regular(${cornersOf(sides)}) => angle(ABC) = ${sum % sides === 0 ? sum / sides : `(${sum}/${sides})`}°`;
};

export const LINES = [
  definition(
    'common',
    'Common to both',
    'A side or an angle is equal to itself.',
    'AB = AB',
    'angle(ABC) = angle(ABC)',
  ),
  definition(
    'midpoint',
    'Definition of midpoint',
    'The midpoint of a segment cuts it into two equal halves.',
    'M = midpoint(AB) => AM = MB and AB = 2*AM and collinear(AMB)',
    'collinear(AMB) and AM = MB => M = midpoint(AB)',
  ),
  definition(
    'bisector',
    'Definition of angle bisector',
    'The bisector of an angle cuts it into two equal angles.',
    'bisects(BD, angle(ABC)) => angle(ABD) = angle(CBD)',
    'bisects(BD, angle(ABC)) and inside(D, angle(ABC)) => angle(ABC) = 2*angle(ABD)',
    'triangle(ABC) and angle(ABD) = angle(CBD) => bisects(BD, angle(ABC))',
  ),
  definition(
    'concurrent',
    'Definition of concurrent lines',
    'Lines that all pass through one point are concurrent.',
    'collinear(APB) and collinear(CPD) and collinear(EPF) => concurrent(AB, CD, EF)',
    'collinear(CPD) and collinear(EPF) => concurrent(AP, CD, EF)',
  ),
  postulate(
    'segment-addition',
    'Segment addition',
    'The parts of a segment add up to the whole.',
    'between(A, M, B) => AM + MB = AB',
  ),
  postulate(
    'angle-addition',
    'Angle addition',
    'The parts of an angle add up to the whole.',
    'inside(D, angle(ABC)) => angle(ABD) + angle(DBC) = angle(ABC)',
  ),
  postulate(
    'same-ray',
    'The same angle',
    'An angle is the same whichever point of an arm names it.',
    'on(C, ray(AB)) and triangle(ABD) => angle(DAB) = angle(DAC)',
  ),
  postulate(
    'straight-line',
    'Angles on a straight line',
    'Angles that make up a straight line add up to 180°.',
    'between(A, B, C) and triangle(ABD) => angle(ABD) + angle(DBC) = 180°',
    'between(A, B, C) and inside(D, angle(ABE)) => angle(ABD) + angle(DBE) + angle(EBC) = 180°',
    'between(A, B, C) => angle(ABC) = 180°',
  ),
  postulate(
    'straight-line-converse',
    'The angles make a straight line',
    'Adjacent angles that add up to 180° make a straight line, and equal angles on one side of a ray share their other arm.',
    'oppositeSides(A, C, BD) and angle(ABD) + angle(DBC) = 180° => collinear(A, B, C)',
    'sameSide(B, C, AD) and angle(DAB) = angle(DAC) => collinear(A, B, C)',
  ),
  postulate(
    'angles-at-a-point',
    'Angles at a point',
    'The angles round a point add up to 360°.',
    'inside(P, ABC) => angle(APB) + angle(BPC) + angle(CPA) = 360°',
  ),
  theorem(
    'vertical-angles',
    'Vertically opposite angles',
    'Where two lines cross, the opposite angles are equal.',
    'between(A, P, B) and between(C, P, D) and triangle(APC) => angle(APC) = angle(BPD)',
  ),
  postulate(
    'corresponding-angles',
    'Corresponding angles',
    'A line across two parallel lines makes equal corresponding angles.',
    'parallel(AB, CD) and between(E, A, C) and sameSide(B, D, AC) => angle(EAB) = angle(ACD)',
  ),
  postulate(
    'corresponding-angles-converse',
    'Corresponding angles are equal',
    'If corresponding angles are equal, the lines are parallel.',
    'angle(EAB) = angle(ACD) and between(E, A, C) and sameSide(B, D, AC) => parallel(AB, CD)',
  ),
  theorem(
    'alternate-angles',
    'Alternate angles',
    'A line across two parallel lines makes equal alternate angles.',
    'parallel(AB, CD) and oppositeSides(B, D, AC) => angle(BAC) = angle(ACD)',
  ),
  theorem(
    'alternate-angles-converse',
    'Alternate angles are equal',
    'If alternate angles are equal, the lines are parallel.',
    'angle(BAC) = angle(ACD) and oppositeSides(B, D, AC) => parallel(AB, CD)',
  ),
  theorem(
    'co-interior-angles',
    'Co-interior angles',
    'Between parallel lines, the angles on one side of a line across them add up to 180°.',
    'parallel(AB, CD) and sameSide(B, D, AC) => angle(BAC) + angle(ACD) = 180°',
  ),
  theorem(
    'co-interior-angles-converse',
    'Co-interior angles add up to 180°',
    'If co-interior angles add up to 180°, the lines are parallel.',
    'angle(BAC) + angle(ACD) = 180° and sameSide(B, D, AC) => parallel(AB, CD)',
  ),
  postulate(
    'one-parallel',
    'Only one such line',
    'Through a point there is only one parallel to a line, and only one perpendicular.',
    'parallel(AB, PQ) and parallel(AC, PQ) => collinear(A, B, C)',
    'perpendicular(AB, PQ) and perpendicular(AC, PQ) => collinear(A, B, C)',
  ),
  theorem(
    'parallel-to-same',
    'Parallel to the same line',
    'Lines that are parallel to the same line are parallel to each other.',
    'parallel(AB, PQ) and parallel(CD, PQ) and triangle(ABC) => parallel(AB, CD)',
  ),
  theorem(
    'perpendicular-to-same',
    'Perpendicular to the same line',
    'Lines that are perpendicular to the same line are parallel.',
    'perpendicular(AB, PQ) and perpendicular(CD, PQ) and triangle(ABC) => parallel(AB, CD)',
  ),
  theorem(
    'perpendicular-to-parallel',
    'Perpendicular to a parallel',
    'A line that is perpendicular to one of two parallel lines is perpendicular to the other.',
    'parallel(AB, PQ) and perpendicular(CD, PQ) => perpendicular(AB, CD)',
  ),
  theorem(
    'triangle-sum',
    'Angle sum of a triangle',
    'The angles of a triangle add up to 180°.',
    'triangle(ABC) => angle(CAB) + angle(ABC) + angle(BCA) = 180°',
  ),
  theorem(
    'exterior-angle',
    'Exterior angle of a triangle',
    'An exterior angle of a triangle is the sum of the two opposite interior angles.',
    'between(B, C, D) and triangle(ABC) => angle(ACD) = angle(CAB) + angle(ABC)',
  ),
  theorem(
    'complementary-angles',
    'Acute angles of a right triangle',
    'A triangle has a right angle just when its other two angles add up to 90°.',
    'perpendicular(AB, CD) and sameSide(B, D, AC) and angle(BAC) < 90° and angle(ACD) < 90° => angle(BAC) + angle(ACD) = 90°',
    'perpendicular(AB, CB) => angle(BAC) + angle(ACB) = 90°',
    'angle(BAC) + angle(ACD) = 90° and sameSide(B, D, AC) => perpendicular(AB, CD)',
  ),
  theorem(
    'quadrilateral-sum',
    'Angle sum of a quadrilateral',
    'The angles of a quadrilateral add up to 360°.',
    angleSum(4),
  ),
  theorem(
    'polygon-sum',
    'Angle sum of a polygon',
    'The angles of a polygon with n sides add up to (n − 2) × 180°.',
    ...MANY_SIDES.map(angleSum),
  ),
  definition(
    'regular',
    'Sides of a regular polygon',
    'All the sides of a regular polygon are equal.',
    ...MANY_SIDES.map((sides) => `regular(${cornersOf(sides)}) => AB = BC and AB = CD and AB = DE`),
  ),
  postulate(
    'regular-angle',
    'Angle of a regular polygon',
    'Each angle of a regular polygon with n sides is (n − 2) × 180° ÷ n.',
    ...MANY_SIDES.map(regularAngle),
  ),
];
