import { definition, postulate, theorem } from './theorem.js';

export const TRIANGLES = [
  postulate(
    'sss',
    'SSS',
    'Triangles with three pairs of equal sides are congruent.',
    'triangle(ABC) and AB = DE and BC = EF and CA = FD => congruent(ABC, DEF)',
  ),
  postulate(
    'sas',
    'SAS',
    'Triangles are congruent if two sides and the angle between them are equal.',
    'triangle(ABC) and AB = DE and angle(ABC) = angle(DEF) and BC = EF => congruent(ABC, DEF)',
  ),
  postulate(
    'asa',
    'ASA',
    'Triangles are congruent if two angles and the side between them are equal.',
    'triangle(ABC) and angle(CAB) = angle(FDE) and AB = DE and angle(ABC) = angle(DEF) => congruent(ABC, DEF)',
  ),
  postulate(
    'aas',
    'AAS',
    'Triangles are congruent if two angles and a matching side that is not between them are equal.',
    'triangle(ABC) and angle(CAB) = angle(FDE) and angle(ABC) = angle(DEF) and BC = EF => congruent(ABC, DEF)',
  ),
  postulate(
    'hl',
    'HL (RHS)',
    'Right triangles are congruent if their hypotenuses and one other pair of sides are equal.',
    'angle(ABC) = 90° and angle(DEF) = 90° and AC = DF and AB = DE => congruent(ABC, DEF)',
  ),
  definition(
    'corresponding-parts',
    'Corresponding parts of congruent triangles',
    'In congruent triangles, matching sides are equal and so are matching angles.',
    'congruent(ABC, DEF) => AB = DE and angle(ABC) = angle(DEF)',
  ),
  definition(
    'isosceles',
    'Definition of isosceles triangle',
    'An isosceles triangle has two equal sides.',
    'triangle(ABC) and AB = AC => isosceles(ABC)',
  ),
  definition(
    'equilateral',
    'Definition of equilateral triangle',
    'An equilateral triangle has three equal sides.',
    'equilateral(ABC) => AB = AC',
    'AB = AC and AB = BC => equilateral(ABC)',
  ),
  theorem(
    'base-angles',
    'Base angles of an isosceles triangle',
    'In a triangle, the angles opposite equal sides are equal.',
    'triangle(ABC) and AB = AC => angle(ABC) = angle(ACB)',
  ),
  theorem(
    'base-angles-converse',
    'Sides opposite equal angles',
    'In a triangle, the sides opposite equal angles are equal.',
    'triangle(ABC) and angle(ABC) = angle(ACB) => AB = AC',
  ),
  theorem(
    'equilateral-angles',
    'Angles of an equilateral triangle',
    'Each angle of an equilateral triangle is 60°.',
    'equilateral(ABC) => angle(ABC) = 60°',
  ),
  theorem(
    'perpendicular-bisector',
    'On the perpendicular bisector',
    'A point on the perpendicular bisector of a segment is equally far from its ends.',
    'M = midpoint(AB) and perpendicular(PM, AB) => PA = PB',
    'QA = QB and perpendicular(PQ, AB) => PA = PB',
  ),
  theorem(
    'perpendicular-bisector-converse',
    'Equally far from both ends',
    'Points that are equally far from the ends of a segment lie on its perpendicular bisector.',
    'PA = PB and QA = QB => perpendicular(PQ, AB)',
    'PA = PB and M = midpoint(AB) => perpendicular(PM, AB)',
    'PA = PB and collinear(AMB) and perpendicular(PM, AB) => AM = MB',
  ),
  theorem(
    'bisector-distance',
    'On the angle bisector',
    'A point on the bisector of an angle is equally far from its arms.',
    'bisects(BP, angle(ABC)) and angle(PAB) = 90° and angle(PCB) = 90° => PA = PC',
  ),
  theorem(
    'incentre',
    'The angle bisectors meet',
    'The bisectors of the angles of a triangle meet at one point.',
    'bisects(AI, angle(BAC)) and bisects(BI, angle(ABC)) => bisects(CI, angle(ACB))',
    'bisects(AD, angle(BAC)) and bisects(BE, angle(ABC)) and bisects(CF, angle(ACB)) => concurrent(AD, BE, CF)',
  ),
];
