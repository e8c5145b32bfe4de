import { parse } from '../../expr/parse.js';
import type { Expr } from '../../expr/tree.js';

/** Every way to speak of a figure, for authors and for the schema of a Problem. */
export const WAYS_OF_SPEAKING = [
  'A point is one capital, and different letters are different points.',
  'Equations in lengths, angles and small letters: AB = 2*CD, angle(ABC) = (3x + 10)°, AD/DB = AE/EC, AB : BC = 2 : 3, AC^2 = AB^2 + BC^2, reflex(AOB), sin(angle(ABC)), A = (2a, 0).',
  'Relations: parallel(AB, CD), perpendicular(AB, CD), collinear(ABC), concyclic(ABCD), concurrent(AD, BE, CF), congruent(ABC, DEF), similar(ABC, DEF), bisects(BD, angle(ABC)), tangent(TA, circle(O, A)) touching at A.',
  'Places: on(P, AB) for the segment, or line(AB), ray(AB), circle(O, A) about O through A, circle(ABC), diameter(AB) for the circle on it; M = midpoint(AB), foot(P, AB), intersection(AB, CD) of the lines, circumcentre(ABC), incentre, orthocentre, centroid.',
  'Shapes: triangle(ABC), isosceles (as a goal), equilateral, polygon(ABCD) convex, parallelogram, rectangle, rhombus, square, regular.',
  'Order: between(A, M, B), sameSide(P, Q, AB), oppositeSides(P, Q, AB), inside(P, ABC or circle(O, A) or angle(ABC)), outside, AB < CD, angle(ABC) < 90°.',
];
export const NOTATION = WAYS_OF_SPEAKING.join(' ');

/** Reads a statement about a figure. A run of capitals, such as `AB` or `ABC`, is one symbol. */
export const parseAboutFigure = (text: string): Expr =>
  parse(text, { known: new Set([...(text.match(/[A-Z]{2,}/g) ?? []), 'e']) });
