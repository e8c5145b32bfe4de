import { expect, test } from 'vitest';
import { listExamples } from '../../src/catalogue/examples.js';
import { matchLesson } from '../../src/catalogue/match.js';

const numberOf = (request: string) => matchLesson(request)?.name.slice(0, 3);

test.each([
  [
    '001',
    [
      'odd sum with two dice',
      'why is the chance of an odd total 1/2 with two dice',
      'two dice: probability the sum is odd',
      'What is the probability of an odd sum when rolling two dice?',
      'chance of rolling an odd sum with a pair of dice',
    ],
  ],
  [
    '002',
    [
      'prove pythagoras',
      "Can you show me Pythagoras' theorem, please?",
      'why is a²+b²=c²',
      'why does c^2 = a^2 + b^2?',
      'why is a squared plus b squared equal to c squared',
      'prove the pythagorian theorm',
      'pythagorus',
      'In a right triangle, the square of the hypotenuse is equal to the sum of the squares of the other two sides',
      'Pythagoras for my year 9 class',
      'if a triangle is right angled then a²+b²=c²',
    ],
  ],
  [
    '003',
    [
      'area of a trapezium',
      'why is the area of a parallelogram base times height',
      'how do you find the area of a kite',
      'derive the trapezoid area formula',
      'explain A = bh',
    ],
  ],
  [
    '004',
    [
      'altitude to the hypotenuse',
      'geometric mean theorem proof',
      'why does the altitude to the hypotenuse make similar triangles',
      'prove h² = pq',
      'right triangle altitude theorem',
    ],
  ],
  [
    '005',
    [
      'Why are the diagonals of a rhombus perpendicular?',
      'rhombus diagonals bisect each other',
      "show that a rhombus's diagonals meet at 90°",
      'do the diagonals of a rhombus cross at right angles?',
      'properties of rhombuses',
    ],
  ],
  [
    '006',
    [
      'Explain y = mx + b',
      'what is y=mx+c',
      'slope-intercept form',
      'what do m and c mean in y = mx + c',
      'gradient and y-intercept of a straight line',
    ],
  ],
  [
    '007',
    [
      '(a + b)² as an area',
      'Show that $(x+y)^2 = x^2 + 2xy + y^2$',
      'square of a binomial',
      'perfect square trinomials',
    ],
  ],
  [
    '008',
    [
      'why are vertically opposite angles equal',
      'Prove that vertical angles are congruent',
      'alternate interior angles theorem',
      'why are corresponding angles the same on parallel lines?',
      'angles made by parallel lines and a transversal',
      'If two parallel lines are cut by a transversal, then alternate interior angles are congruent.',
    ],
  ],
  [
    '009',
    [
      'why do angles in a triangle add to 180',
      'Prove that the sum of the angles of a triangle is 180 degrees',
      'triangle angle sum theorem',
      'interior angles of a triangle sum to 180°',
      "how come a triangle's angles always total 180?",
      'the sum of the three interior angles of any triangle equals 180°',
    ],
  ],
  [
    '010',
    [
      'exterior angle theorem',
      'why is the exterior angle of a triangle the sum of the two opposite angles',
      'an exterior angle equals the sum of the remote interior angles',
      'external angle theorem',
      'exterior angles of a triangle',
    ],
  ],
  [
    '011',
    [
      'sum of interior angles of a polygon',
      'why is it (n-2)*180',
      'angles in a quadrilateral add up to 360',
      'why do the exterior angles of any polygon add up to 360 degrees',
      'Show that the interior angles of an n-gon sum to 180(n − 2)°',
      'the angles of a pentagon add up to 540°',
    ],
  ],
  [
    '012',
    [
      'why are the base angles of an isosceles triangle equal',
      'isosceles triangle theorem',
      'isoceles base angles',
      'angles opposite equal sides of a triangle are equal',
      'pons asinorum',
    ],
  ],
  [
    '013',
    [
      'area of a triangle',
      "why is a triangle's area half base times height",
      'why A = ½bh',
      'prove area of triangle = 1/2 × base × height',
      'why do we divide by 2 for the area of a triangle',
      'derive A = bh/2',
    ],
  ],
  [
    '014',
    [
      "Garfield's proof",
      'president garfield pythagorean theorem',
      'Garfield’s trapezoid proof of Pythagoras',
      'prove pythagoras using a trapezium',
      "James Garfield's proof of a²+b²=c²",
    ],
  ],
  [
    '015',
    [
      "Euclid's proof of the Pythagorean theorem",
      'windmill proof',
      "the bride's chair",
      'Euclid I.47',
      "how did Euclid prove Pythagoras' theorem?",
    ],
  ],
  [
    '016',
    [
      'converse of pythagoras',
      'Prove the converse of the Pythagorean theorem',
      'if a²+b²=c², is the triangle right-angled?',
      'pythagorean theorem converse',
      'reverse pythagoras',
    ],
  ],
  [
    '017',
    [
      'area of a circle',
      'why is the area of a circle pi r squared',
      'where does πr² come from',
      'derive A = πr^2',
      "prove that a circle's area is $\\pi r^2$",
    ],
  ],
  [
    '018',
    [
      "Thales' theorem",
      'angle in a semicircle',
      'why is the angle in a semicircle 90 degrees',
      'an angle inscribed in a semicircle is a right angle',
      'the angle subtended by a diameter is 90°',
    ],
  ],
  [
    '019',
    [
      'inscribed angle theorem',
      'the angle at the centre is twice the angle at the circumference',
      'why is an inscribed angle half the central angle',
      'angles in the same segment are equal',
      'central angle is double the inscribed angle',
    ],
  ],
  [
    '020',
    [
      'midsegment theorem',
      'triangle midpoint theorem',
      'why is the midsegment half the third side',
      'The line joining the midpoints of two sides of a triangle is parallel to the third side and half its length',
      'midline of a triangle',
    ],
  ],
  [
    '021',
    [
      'distributive property',
      'why does a(b+c) = ab+ac',
      'show x(y + z) = xy + xz with an area model',
      'explain the distributive law',
      'why does multiplication distribute over addition',
    ],
  ],
  [
    '022',
    [
      'difference of squares',
      'why is a²−b² = (a+b)(a−b)',
      'prove x^2 - y^2 = (x - y)(x + y)',
      'difference of two squares visual proof',
      'show that (a+b)(a-b) = a^2 - b^2',
    ],
  ],
  [
    '023',
    [
      'completing the square',
      'how does completing the square work',
      'why do we add (b/2)^2 when completing the square',
      'complete the square geometrically',
      'how to complete the square',
    ],
  ],
  [
    '024',
    [
      'derive the quadratic formula',
      'where does the quadratic formula come from',
      'prove the quadratic formula by completing the square',
      'why does the quadratic formula work?',
      'explain x = (-b ± √(b²-4ac))/(2a)',
    ],
  ],
  [
    '025',
    [
      'sum of the first n natural numbers',
      'prove 1+2+3+...+n = n(n+1)/2',
      "Gauss's trick for adding the numbers from 1 to n",
      'triangular numbers',
      'why is the sum of the first n integers n(n+1)/2',
      '1 + 2 + ⋯ + n = n(n+1)/2',
    ],
  ],
  [
    '026',
    [
      'sum of odd numbers',
      'why is the sum of the first n odd numbers n²',
      '1+3+5+...+(2n-1) = n^2',
      'why do consecutive odd numbers add up to square numbers',
      'the sum of the first n odd numbers is a perfect square',
    ],
  ],
  [
    '027',
    [
      'laws of indices',
      'exponent rules',
      'why do you add exponents when multiplying powers',
      'why is x^a * x^b = x^(a+b)',
      'why is anything to the power of zero 1',
      'why is x^0 = 1',
      '(a^m)^n = a^(mn)',
    ],
  ],
  [
    '028',
    [
      'sin²θ + cos²θ = 1',
      'prove sin^2(x) + cos^2(x) = 1',
      'why is sin² + cos² = 1',
      'Pythagorean trig identity',
      '$\\cos^2\\theta + \\sin^2\\theta = 1$',
      'why does sine squared plus cosine squared equal 1',
    ],
  ],
  [
    '029',
    [
      'law of sines',
      'prove the sine rule',
      'why is a/sin A = b/sin B = c/sin C',
      'derive the sin rule',
      'a/sin(A) = b/sin(B)',
      'sinA/a = sinB/b',
    ],
  ],
  [
    '030',
    [
      'law of cosines',
      'prove the cosine rule',
      'derive c² = a² + b² − 2ab cos C',
      'a^2 = b^2 + c^2 - 2bc*cos(A)',
      'where does the cos rule come from',
    ],
  ],
])('lesson %s is found as people ask for it', (number, requests) => {
  expect(requests.filter((request) => numberOf(request) !== number)).toEqual([]);
});

test.each([
  'pythagoras in 3D',
  'disprove pythagoras',
  'pythagoras with sides 5 and 12',
  'why is a^3 + b^3 = c^3',
  'show that (a+b)^2 = a^2 + b^2',
  'expand (a+b)^2',
  'solve y = mx + b for x',
  'explain y = 2x + 3',
  'the diagonals of a rectangle are perpendicular',
  'probability of an odd product of two dice',
  'prove',
  'explain the mean',
  'what is a quadratic equation',
  'the power rule',
  'the diagonals of a rhombus are equal',
  'if the diagonals are perpendicular it is a rhombus',
  'explain F = ma',
  'area of a trapezoid is base times height',
  'if alternate angles are equal then the lines are parallel',
  'vertical angles are supplementary',
  'vertical angles are not equal',
  'the angles of a triangle add up to 360',
  'the angles of a triangle are equal',
  'angles of a triangle on a sphere',
  'the exterior angles of a triangle add up to 180°',
  'an exterior angle equals the opposite interior angle',
  'the interior angles of a polygon add up to 360',
  'the angles of a hexagon add up to 540°',
  'angle sum of a polygon with 12 sides',
  'if the base angles are equal, the triangle is isosceles',
  'converse of the isosceles triangle theorem',
  'area of an isosceles triangle',
  'the area of a triangle is base times height',
  'area of a triangle with base 6 and height 4',
  "Euclid's proof that there are infinitely many primes",
  'area of a circle with radius 5',
  'the area of a circle is 2πr',
  'area of a segment of a circle',
  'area of a semicircle',
  "converse of Thales' theorem",
  'the angle in a semicircle is 180°',
  'the inscribed angle is twice the central angle',
  'the angle at the circumference is twice the angle at the centre',
  'the inscribed angle equals the central angle',
  'midsegment of a trapezoid',
  'midpoint formula',
  'a(b + c) = ab + c',
  'use the distributive property on 3(x + 4)',
  'a^2 - b^2 = (a - b)^2',
  'factor x^2 - 9',
  'factor a^2 - b^2',
  'difference of cubes',
  'complete the square for x^2 + 6x + 5',
  'solve x^2 - 5x + 6 = 0 with the quadratic formula',
  'sum of the first 50 natural numbers',
  'sum of the first n squares',
  'sum of the first n even numbers',
  'the sum of two odd numbers is odd',
  'sum of the squares of the first n odd numbers',
  '1 + 2 + ... + n = n^2',
  'a^m * a^n = a^(mn)',
  'multiply the exponents when multiplying powers',
  'add exponents when dividing',
  'laws of logarithms',
  'sin^2 x - cos^2 x = 1',
  'sin x + cos x = 1',
  'law of tangents',
  'c^2 = a^2 + b^2 + 2ab cos C',
  'sine',
  'Pythagorean triples',
])('"%s" is no lesson', (request) => expect(numberOf(request)).toBeUndefined());

test('the converse of a theorem is not the theorem', () => {
  expect(numberOf('the converse of Pythagoras')).not.toBe('002');
});

test.each(listExamples())('every name of $name finds it', ({ name, title, request, topics }) => {
  const missed = [title, request, ...topics].filter((phrase) => matchLesson(phrase)?.name !== name);
  expect(missed).toEqual([]);
});
