// Theorems that are asked for by name, or in the set words of a textbook that name no points.
import type { Input, Parser } from '../parser.js';
import { anyOf } from '../parser.js';
import { say, words } from '../pattern.js';
import type { Act } from './phrase.js';

interface Theorem {
  readonly name?: string;
  readonly says?: string;
  /** How its converse is worded. */
  readonly converse?: string;
  /** The figure, what is supposed of it, and what follows. The converse exchanges the last two. */
  readonly is: readonly [figure: string, supposed: string, follows: string];
  readonly hasConverse?: boolean;
}

const EQUAL = '(is|are equal|congruent [to each other | in length] | are the same)';
const A = '[a|an|the|any|one]';
const OF_CIRCLE = `[of|in|to ${A} circle]`;
const OF_TRIANGLE = `[of|in ${A} triangle]`;
const AT_CENTRE = `at the centre|center ${OF_CIRCLE}`;
const ON_RIM = '(at|on the circumference|circle | at any point on the [remaining part of the] circle|circumference)';
const SUPPLEMENTARY = '(are supplementary | add|sum [up] to 180 [°|degrees] | is 180 [°|degrees])';
const RIGHT = '(is (a right angle | 90 [°|degrees]))';
const CUT = `(if|when two parallel lines are cut|intersected|crossed by a transversal | if a transversal cuts|intersects two parallel lines) [,] [then] [the | each pair of]`;
const ANY_CUT =
  '(if two lines are cut|intersected by a transversal | if a transversal cuts|intersects two lines) (so|such that | and) [the | a pair of]';
const SO_PARALLEL = '[,] [then] the [two] lines are parallel';

const TRANSVERSAL = 'between(A, E, B); between(C, F, D); between(P, E, F); between(E, F, Q); sameSide(A, C, EF)';
const CHORDS = 'on(B, circle(O, A)); on(C, circle(O, A)); on(D, circle(O, A)); triangle(OAB); triangle(OCD)';
const TANGENT = 'tangent(TA, circle(O, A))';

const onParallels = (angles: string, relation: string, follows: string): Theorem => ({
  name: angles,
  says: `(${CUT} ${angles} ${relation} | ${angles} [on|between parallel lines] ${relation})`,
  converse: `(${ANY_CUT} | if [the]) ${angles} ${relation} ${SO_PARALLEL}`,
  is: [TRANSVERSAL, 'parallel(AB, CD)', follows],
  hasConverse: true,
});

const theorems = (): readonly Theorem[] => [
  {
    name: '(vertical | vertically opposite) angle~',
    says: `[if two lines intersect|cross [each other] [,] [then]] [the] (vertical | vertically opposite) angles ${EQUAL}`,
    is: ['between(A, O, B); between(C, O, D); triangle(AOC)', '', 'angle(AOC) = angle(BOD)'],
  },
  onParallels('alternate [interior] angle~', EQUAL, 'angle(AEF) = angle(EFD)'),
  onParallels('alternate exterior angle~', EQUAL, 'angle(AEP) = angle(DFQ)'),
  onParallels('corresponding angle~', EQUAL, 'angle(PEB) = angle(EFD)'),
  onParallels(
    '((co | consecutive | same side) interior angle~ | allied angles | interior angles on the same side [of the transversal])',
    SUPPLEMENTARY,
    'angle(BEF) + angle(EFD) = 180°',
  ),
  {
    name: '(triangle [angle] sum | angle sum)',
    is: ['triangle(ABC)', '', 'angle(BAC) + angle(ABC) + angle(ACB) = 180°'],
  },
  {
    name: 'exterior angle',
    says: `(${A} exterior angle ${OF_TRIANGLE} | if a side of a triangle is produced [,] [then] the exterior angle [so formed]) (equals | is equal to | is) the sum of the [two] (interior opposite | opposite interior | remote interior | non adjacent interior) angles`,
    is: ['triangle(ABC); between(B, C, D)', '', 'angle(ACD) = angle(BAC) + angle(ABC)'],
  },
  {
    name: '(isosceles triangle | base angle~)',
    says: `(if a triangle has two equal|congruent sides [,] [then] it has two equal|congruent angles | [the] angles opposite [to] [the] equal|congruent sides [of ${A} [isosceles] triangle] ${EQUAL} | if two sides of a triangle ${EQUAL} [,] [then] the angles opposite [to] (them | those|these sides) ${EQUAL})`,
    converse: `(a triangle with equal|congruent base angles is isosceles | if a triangle has two equal|congruent angles [,] [then] it has two equal|congruent sides | [the] sides opposite [to] [the] equal|congruent angles ${OF_TRIANGLE} ${EQUAL} | if two angles of a triangle ${EQUAL} [,] [then] the sides opposite [to] (them | those|these angles) ${EQUAL})`,
    is: ['triangle(ABC)', 'AB = AC', 'angle(ABC) = angle(ACB)'],
    hasConverse: true,
  },
  {
    name: "pythagoras|pythagorean ['|'s]",
    says: `in a right [angled] triangle [,] the square of|on the hypotenuse (equals | is equal to) the sum of the squares of|on the (other two sides | legs)`,
    is: ['triangle(ABC)', 'angle(ACB) = 90°', 'AB^2 = AC^2 + BC^2'],
    hasConverse: true,
  },
  {
    name: '([triangle] midpoint|midsegment|midline | mid point|segment)',
    says: `${A} midsegment of a triangle is parallel to the third side [and [is] half (as long | [of] it | its length)]`,
    is: ['triangle(ABC); D = midpoint(AB); E = midpoint(AC)', '', 'parallel(DE, BC); BC = 2*DE'],
  },
  {
    name: 'converse of [the] ([triangle] midpoint|midsegment | mid point)',
    says: `${A} line [drawn] through the (midpoint | mid point) of one side of a triangle [,] [and] parallel to (another | a second) side [,] bisects the third side`,
    is: ['triangle(ABC); D = midpoint(AB); on(E, AC)', 'parallel(DE, BC)', 'E = midpoint(AC)'],
  },
  {
    name: '(basic|triangle proportionality | side splitter | intercept | bpt|BPT)',
    says: `(if a line is drawn parallel to one side of a triangle to intersect the other two sides [in|at distinct points] [,] [then] the other two sides are divided | ${A} line [drawn] parallel to one side of a triangle divides the other two [sides]) (in the same ratio | proportionally)`,
    converse:
      'if a line divides [any] two sides of a triangle (in the same ratio | proportionally) [,] [then] (it | the line) is parallel to the third side',
    is: ['triangle(ABC); on(D, AB); on(E, AC)', 'parallel(DE, BC)', 'AD/DB = AE/EC'],
    hasConverse: true,
  },
  {
    name: '[triangle|internal] angle bisector',
    says: `${A} [internal] [angle] bisector of (an angle of a triangle | a triangle) divides the opposite side [internally] in the ratio of the (other two sides | sides containing the angle | adjacent sides)`,
    is: ['triangle(ABC); on(D, BC)', 'bisects(AD, angle(BAC))', 'BD/DC = AB/AC'],
    hasConverse: true,
  },
  {
    says: `(${A} | every|each) point on the [angle] bisector of an angle is equidistant from (its | the [two]) sides|arms [of the angle]`,
    is: ['triangle(ABC); perpendicular(PA, BA); perpendicular(PC, BC)', 'bisects(BP, angle(ABC))', 'PA = PC'],
  },
  {
    name: 'perpendicular bisector',
    says: `(${A} | every|each) point on the perpendicular bisector of a [line] segment is equidistant from (its | the) (endpoints | end points | ends) [of the segment]`,
    converse: `(${A} | every|each) point [that is] equidistant from (the (endpoints | end points | ends) of a [line] segment | two [given|fixed] points) lies|is on its|their|the perpendicular bisector [of the segment]`,
    is: ['triangle(PAB); M = midpoint(AB)', 'perpendicular(PM, AB)', 'PA = PB'],
    hasConverse: true,
  },
  {
    name: '(inscribed angle | angle at the centre|center | central angle)',
    says: `(the angle [subtended] [by an arc|chord] ${AT_CENTRE} is twice|double the angle [subtended] [by it] ${ON_RIM} | ${A} inscribed angle is half [of] the central angle [on|subtending the same arc])`,
    is: ['on(B, circle(O, A)); on(C, circle(O, A)); sameSide(C, O, AB)', '', 'angle(AOB) = 2*angle(ACB)'],
  },
  {
    name: "(thales ['|'s] | angle in a semicircle)",
    says: `${A} angle (in | inscribed in) a (semicircle | semi circle) ${RIGHT}`,
    is: ['triangle(ABC); O = midpoint(AB)', 'on(C, circle(O, A))', 'angle(ACB) = 90°'],
    hasConverse: true,
  },
  {
    name: '[angles in the] same segment',
    says: `[inscribed] angles (in the same segment | subtended by the same arc | that intercept the same arc) ${OF_CIRCLE} ${EQUAL}`,
    is: ['triangle(ABC); sameSide(C, D, AB)', 'concyclic(ABCD)', 'angle(ACB) = angle(ADB)'],
    hasConverse: true,
  },
  {
    name: 'cyclic|inscribed quadrilateral',
    is: ['polygon(ABCD)', 'concyclic(ABCD)', 'angle(ABC) + angle(ADC) = 180°'],
    hasConverse: true,
  },
  {
    says: `${A} exterior angle of a cyclic quadrilateral (equals | is equal to) the (interior opposite | opposite interior) angle`,
    is: ['polygon(ABCD); between(A, B, E)', 'concyclic(ABCD)', 'angle(CBE) = angle(ADC)'],
  },
  {
    name: '(alternate segment | tangent chord [angle])',
    says: 'the angle between a tangent and a chord (equals | is equal to) the angle in the alternate segment',
    is: [
      `${TANGENT}; on(B, circle(O, A)); on(C, circle(O, A)); oppositeSides(T, C, AB)`,
      '',
      'angle(TAB) = angle(ACB)',
    ],
  },
  {
    name: '(intersecting chord~ | chord chord)',
    is: ['concyclic(ABCD); on(P, AB); on(P, CD)', '', 'PA*PB = PC*PD'],
  },
  {
    name: '(intersecting secant~ | secant secant)',
    is: ['concyclic(ABCD); between(P, A, B); between(P, C, D)', '', 'PA*PB = PC*PD'],
  },
  {
    name: '(tangent secant | secant tangent)',
    is: [`${TANGENT}; on(B, circle(O, A)); on(C, circle(O, A)); between(T, B, C)`, '', 'TA^2 = TB*TC'],
  },
  {
    name: '(two|equal tangent~)',
    is: [`${TANGENT}; on(B, circle(O, A)); tangent(TB, circle(O, A))`, '', 'TA = TB'],
  },
  {
    name: '(tangent radius | radius tangent)',
    says: `(${A} tangent [at any point] ${OF_CIRCLE} is perpendicular to the radius [through|at the point of contact|tangency] | ${A} radius [drawn] [to|through|at the point of contact|tangency] is perpendicular to the tangent)`,
    is: [TANGENT, '', 'perpendicular(TA, OA)'],
  },
  {
    says: `equal|congruent chords ${OF_CIRCLE} subtend equal|congruent angles ${AT_CENTRE}`,
    converse: `(chords ${OF_CIRCLE} that subtend equal angles ${AT_CENTRE} | if the angles subtended by [the|two] chords ${OF_CIRCLE} ${AT_CENTRE} ${EQUAL} [,] [then] the chords) ${EQUAL}`,
    is: [CHORDS, 'AB = CD', 'angle(AOB) = angle(COD)'],
  },
  {
    says: `${A} line [segment] [drawn] (joining|from the centre|center ${OF_CIRCLE} to|and the (midpoint | mid point) of | through the centre|center ${OF_CIRCLE} to bisect) a chord is perpendicular to (it | the chord)`,
    is: ['on(B, circle(O, A)); triangle(OAB)', 'M = midpoint(AB)', 'perpendicular(OM, AB)'],
  },
  {
    name: "(varignon ['|'s])",
    is: [
      'polygon(ABCD); P = midpoint(AB); Q = midpoint(BC); R = midpoint(CD); S = midpoint(DA)',
      '',
      'parallelogram(PQRS)',
    ],
  },
  {
    name: 'trapezoid|trapezium midsegment|median|midline',
    says: `the (midsegment|median|midline | [line] [segment] joining the (midpoints | mid points) of the (legs | non parallel sides)) of a trapezoid|trapezium is parallel to the (bases | parallel sides) [and [is] [equal to] half (their sum | [of] the sum of (their lengths | the bases))]`,
    is: ['polygon(ABCD); parallel(AB, DC); M = midpoint(AD); N = midpoint(BC)', '', 'parallel(MN, AB); 2*MN = AB + DC'],
  },
  {
    name: 'centroid',
    says: `the centroid ${OF_TRIANGLE} divides each|a|every median in the ratio 2 :|to 1`,
    is: ['triangle(ABC); D = midpoint(BC); E = midpoint(AC); on(G, AD); on(G, BE)', '', 'AG = 2*GD'],
  },
  {
    name: '(geometric mean [altitude] | right triangle altitude)',
    is: ['triangle(ABC); angle(ACB) = 90°; D = foot(C, AB)', '', 'CD^2 = AD*DB'],
  },
  {
    name: 'circumcentre|circumcenter',
    says: `the [three] perpendicular bisectors of (the [three] sides of a triangle | a triangle) (are concurrent | meet at|in a|one point)`,
    is: [
      'triangle(ABC); D = midpoint(BC); E = midpoint(AC); F = midpoint(AB)',
      'perpendicular(OD, BC); perpendicular(OE, AC)',
      'perpendicular(OF, AB)',
    ],
  },
  {
    name: 'incentre|incenter',
    says: `the [three] [internal] (angle bisectors of | bisectors of the [three] angles of) a triangle (are concurrent | meet at|in a|one point)`,
    is: ['triangle(ABC)', 'bisects(AI, angle(BAC)); bisects(BI, angle(ABC))', 'bisects(CI, angle(ACB))'],
  },
  {
    says: 'the (angle bisectors | bisectors of the [interior] angles) of a parallelogram form|enclose a rectangle',
    is: [
      'parallelogram(ABCD)',
      'bisects(AP, angle(DAB)); bisects(DP, angle(CDA)); bisects(BQ, angle(ABC)); collinear(APQ); bisects(CR, angle(BCD)); collinear(BRQ); collinear(CRS); collinear(DPS)',
      'rectangle(PQRS)',
    ],
  },
  {
    says: `the (angle bisectors | bisectors) of [the angles of] a linear pair [of angles] are (perpendicular [to each other] | at right angles)`,
    is: [
      'between(A, O, B); inside(P, angle(AOC)); inside(Q, angle(COB))',
      'bisects(OP, angle(AOC)); bisects(OQ, angle(COB))',
      'perpendicular(OP, OQ)',
    ],
  },
  {
    says: '[two] lines [that are] perpendicular to the same line are parallel [to each other]',
    is: ['sameSide(A, C, BD)', 'perpendicular(AB, BD); perpendicular(CD, BD)', 'parallel(AB, CD)'],
  },
  {
    says: `(a quadrilateral (with|whose | in which) | if) [both pairs of | the] opposite sides [of a quadrilateral] [are] equal|congruent [,] [then] [it | the quadrilateral] is a parallelogram`,
    is: ['polygon(ABCD)', 'AB = CD; BC = DA', 'parallelogram(ABCD)'],
  },
  {
    says: `(a quadrilateral (with|whose | in which) | if) [both pairs of | the] opposite angles [of a quadrilateral] [are] equal|congruent [,] [then] [it | the quadrilateral] is a parallelogram`,
    is: ['polygon(ABCD)', 'angle(DAB) = angle(BCD); angle(ABC) = angle(CDA)', 'parallelogram(ABCD)'],
  },
  {
    says: `(a quadrilateral (with | in which) | if) one|a pair of [opposite] sides [of a quadrilateral] [is|are] [both] (equal|congruent and parallel | parallel and equal|congruent) [,] [then] [it | the quadrilateral] is a parallelogram`,
    is: ['polygon(ABCD)', 'AB = CD; parallel(AB, DC)', 'parallelogram(ABCD)'],
  },
  {
    says: '(a|each|the diagonal divides|splits a parallelogram | a|each|the diagonal of a parallelogram divides|splits it) into two congruent triangles',
    is: ['parallelogram(ABCD)', '', 'congruent(ABC, CDA)'],
  },
  {
    says: '[in a right [angled] triangle [,]] the median to the hypotenuse [of a right [angled] triangle] is half [of] [the length of] (the hypotenuse | it | as long)',
    is: ['triangle(ABC); M = midpoint(AB)', 'angle(ACB) = 90°', 'AB = 2*CM'],
  },
  {
    name: 'congruent supplements',
    says: `supplements of (equal|congruent angles | the same angle) ${EQUAL}`,
    is: [
      'between(A, O, B); between(D, P, E); triangle(AOC); triangle(DPF)',
      'angle(AOC) = angle(DPF)',
      'angle(COB) = angle(FPE)',
    ],
  },
  {
    name: '(hl|HL|rhs|RHS | hypotenuse leg) [congruence]',
    is: ['triangle(ABC); triangle(DEF); angle(ACB) = 90°; angle(DFE) = 90°', 'AB = DE; AC = DF', 'congruent(ABC, DEF)'],
  },
  { name: "apollonius ['|'s]", is: ['triangle(ABC); D = midpoint(BC)', '', 'AB^2 + AC^2 = 2*AD^2 + 2*BD^2'] },
  { name: "ptolemy ['|'s]", is: ['polygon(ABCD); concyclic(ABCD)', '', 'AC*BD = AB*CD + AD*BC'] },
  { name: '(sine | law of sines)', is: ['triangle(ABC)', '', 'BC/sin(angle(BAC)) = AC/sin(angle(ABC))'] },
  { name: '(cosine | law of cosines)', is: ['triangle(ABC)', '', 'AB^2 = AC^2 + BC^2 - 2*AC*BC*cos(angle(ACB))'] },
];

const stating =
  ([figure, supposed, follows]: Theorem['is'], isConverse: boolean): Act =>
  (sketch) => {
    const split = (statements: string): string[] => statements.split('; ').filter(Boolean);
    sketch.give(...split(figure), ...split(isConverse ? follows : supposed));
    sketch.goal.push(...split(isConverse ? supposed : follows));
  };

let request: Parser<Act> | undefined;

function build(): Parser<Act> {
  const ways = theorems().flatMap(({ name, says, converse, is, hasConverse }) => {
    const called = name && `[the] ${name} [theorem|property|rule|law|postulate]`;
    const forward = [called, says];
    const backward = [hasConverse && called && `([the] converse of|to ${called} | ${called} converse)`, converse];
    return [forward, backward].flatMap((sources, at) =>
      sources.flatMap((source) => (source ? [words(source).means(stating(is, at > 0))] : [])),
    );
  });
  return say`[please] [[state and] prove|show|derive | [give|write a] proof of | explain why] [that|:] ${anyOf<Act>(...ways)} [.]`.as(
    (act) => act,
  );
}

/** The theorem that the whole text asks for. */
export function theoremIn(input: Input): Act | undefined {
  request ??= build();
  return request.at(input, 0).find(({ end }) => end === input.tokens.length)?.value;
}
