// What a lesson says of the thing that it gives the reader to move, and the names of its sliders.
import { call, symbol } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import { plainText } from '../../../spec/markup.js';
import { inWords, math } from './phrases.js';

export const NUMBER_PLAY = {
  jump: 'jump',
  walk: (adds: boolean): string =>
    adds
      ? 'Drag the landing point along the line. Adding a positive number moves right, and adding a negative one moves left.'
      : 'Drag the landing point along the line. Subtracting a positive number moves left, and subtracting a negative one moves right.',
  jumps: 'number of jumps',
  repeat: 'Drag to make more jumps or fewer. Keep going past zero: a negative number of jumps goes the other way.',
  width: 'width',
  height: 'height',
  corner: 'Drag the corner. Whatever the sides are, the pieces add up to their product.',
  side: 'Drag the corner to change the area. The height stays the same, and the width is the area divided by it.',
  copies: 'copies',
  lay: (piece: Expr, length: Expr): string =>
    `Drag to lay copies of ${math(piece)} along ${math(length)} until they fill it.`,
  layWhole: (piece: Expr): string => `Drag to lay down groups of ${math(piece)}, as many as will fit.`,
  cut: (at: number): string => `cut ${['blue', 'orange'][at]}`,
  match: 'Cut each bar finer until the pieces are the same size. The shaded amounts do not change.',
  top: (at: number): string => `${['first', 'second'][at]} numerator`,
  count: 'Drag the ends of the first two bars. The pieces keep their size, so only the count changes.',
  overlap:
    'Drag the corner. The numerators multiply to count the green cells, and the denominators to count the cells in one whole.',
  cuts: 'cuts in each piece',
  recutTitle: 'Cut it again',
  recut:
    'Cut every piece into more. The top and the bottom are multiplied alike, and the shaded amount stays the same.',
  numerator: 'numerator',
  shade: 'Change the numerator. The fraction, the decimal and the percent are three names for the shaded part.',
  wholes: 'Drag the end of the bar. Every time that it fills a whole, the whole number goes up by one.',
  number: 'orange number',
  part: 'Here is one part of the calculation.',
  tree: 'Change the lowest orange number, and watch the change climb the tree. The order of the operations stays the same.',
  evaluate: (letter: Expr): string =>
    `Change ${math(letter)}, and watch its value climb the tree, one operation at a time.`,
  places: 'places moved',
  pointTitle: 'Move the point',
  point: 'Drag the point. Each place that it moves is made up for by one more or one fewer factor of ten.',
  tens: 'Drag the point. Each place to the right multiplies by ten, and each place to the left divides by ten.',
  rounded: 'number',
  roundsTo: 'rounds to',
  round: 'Drag the number along the line. It goes to the nearer end, and changes sides at halfway.',
  piece: 'size of a piece',
  measure: (count: number): string =>
    count > 1
      ? 'Change the size of the piece. Which is the largest that fits every bar exactly?'
      : 'Change the size of the piece. It is a factor when it fits the bar exactly.',
  factorsTitle: 'Try other factors',
  multiples: (whole: Expr): string => `copies of ${pretty(whole)}`,
  meet: 'Drag each row longer. Where do they first end together?',
  bottomsTitle: 'Find the common denominator',
  bottoms:
    'Each row counts in one of the denominators. Drag them longer: they first end together at the least common denominator.',
  leftTitle: 'Watch the remainders',
  left: 'Change the number. Each bar is what one division leaves over, so it drops to 0 at a multiple.',
  prime: 'A number here is prime when no bar is at 0.',
  multiply: (whole: Expr): string => `Drag to make more jumps of ${math(whole)}. Every landing is a multiple.`,
  pass: 'Drag the purple number. It is greater than every number on its left, and less than every number on its right.',
  blocks: 'blocks passed',
  tail: 'Drag the point past one repeating block after another. The digits go on for ever, so the tail after the point is always the same fraction.',
};

export const PROPORTION_PLAY = {
  box: 'in each box',
  share: 'Drag the bars until the total is right.',
  total: 'total',
  scaleTitle: 'Scale the ratio',
  scale: 'Drag the bars. The amounts change, but the numbers of boxes do not, so the ratio stays the same.',
  offer: (at: number): string => `offer ${at + 1}`,
  buyTitle: 'Buy the same amount',
  buy: 'Change the amount. Each bar is what that much costs at one offer’s rate. The lower price for one is the lower price for any amount.',
  slide: 'Drag the marker. Both amounts change together, always at the same rate.',
};

const named = (letter: string): string => math(symbol(letter));

export const EQUATION_PLAY = {
  level: (letter: string, roots: 'one' | 'some' | 'between', hasBalloons: boolean): string =>
    `${
      {
        one: `Drag ${named(letter)} until the balance is level. The steps get there without guessing.`,
        some: `Drag ${named(letter)}. Can you make the balance level, and in how many places?`,
        between: `Drag ${named(letter)}, and watch where the balance tips over. The steps find exactly where.`,
      }[roots]
    }${hasBalloons ? ' A negative term is a balloon, pulling up.' : ''}`,
  probe: 'Drag the test point to look for a number that makes it true. The steps find them all.',
  formula: (letter: string, result: string): string =>
    `Change ${named(letter)}. With the other numbers as in the check, the new formula gives ${named(result)} straight away.`,
  point: 'Drag the point until both equations turn green.',
  points: 'Drag the point. Where, if anywhere, do both equations turn green?',
  candidate: (letter: string): string =>
    `Drag ${named(letter)} to test other numbers. A solution is one at which the balance is level.`,
  near: (letter: string): string =>
    `Drag ${named(letter)} to test other numbers. The exact solution lies between two stops, where the balance tips over.`,
  crossing:
    'Drag the point to test other pairs. Each line turns green on its own graph. The exact solution, where the graphs cross, lies between the stops.',
  others: (letter: string): string =>
    `Drag ${named(letter)} to test other numbers. There can be many that make it true.`,
  triple:
    'Change any of the three. Each bar is the left side of an equation minus its right side. At a solution all of them are 0.',
  liftTitle: 'Slide the parabola',
  lift: 'Drag the point to change the constant term. The parabola meets the axis twice while the discriminant is positive, once at 0, and never once it is negative.',
  liftRoots:
    'Drag the point to change the constant term. While the parabola meets the axis, its roots move in opposite ways: their product changes, but their sum does not.',
  sum: 'sum',
  product: 'product',
  pair: 'Drag the point to test other pairs. A solution is one at which everything turns green.',
};

export const ALGEBRA_PLAY = {
  title: (letters: readonly string[]): string => `Try any ${inWords(letters.map((letter) => pretty(symbol(letter))))}`,
  area: (letters: readonly string[]): string =>
    `Drag the corner to change ${inWords(letters.map(named))}. The pieces always fill the rectangle, so the sum equals the product for every value.`,
  bars: (letters: readonly string[]): string =>
    `Change ${inWords(letters.map(named))}. Each bar starts where the one above it ends. The problem and the answer always end at the same place.`,
  exponent: (at: number): string => `${['first', 'second'][at]} exponent`,
  powers: {
    product: 'Change the exponents, and count the factors in both rows. The counts always add.',
    quotient: 'Change the exponents. Factors cancel in pairs across the bar, so the counts subtract.',
    power: 'Change the exponents. Each row is one copy of the bracket, so the counts multiply.',
    spread:
      'Change the exponent. Each copy of the bracket brings one of every factor, so each factor gets the same exponent.',
    one: (base: Expr): string =>
      `Change the exponent. It counts the factors, so each step up multiplies by ${math(base)} once more.`,
  },
  sides: ['left', 'right'],
  angleTitle: 'Try any angle',
  angle: 'Change the angle. Each bar is the value of one side, and the two always stay level.',
  jump: (adds: boolean): string =>
    `Drag the landing point to change the second exponent. ${adds ? 'Multiplying adds' : 'Dividing subtracts'} the exponents, whatever their signs.`,
  oneExponent: 'exponent',
  square: (area: Expr): string =>
    `Drag the corner. The square root of ${math(area)} is the side of a square with that area.`,
  apart: (letters: readonly string[], terms: number): string =>
    `Change ${inWords(letters.map(named))}. ${terms > 1 ? 'Each bar is one term. Only like terms keep in step, and the highest power changes fastest in the end.' : 'The number in front stays the same, and only the letters change in value.'}`,
  fits: (letters: readonly string[], common: Expr, isFactor: boolean): string =>
    `Change ${inWords(letters.map(named))}. ${isFactor ? `Copies of ${math(common)} always fill each term exactly.` : `Copies of each term always fill ${math(common)} exactly.`}`,
  always: (letter: string): string => `Drag ${named(letter)}. An identity would keep the balance level everywhere.`,
  denominator: 'denominator',
  vanish: (letter: string): string =>
    `Change ${named(letter)}. Wherever the denominator comes to 0, the fraction has no value.`,
  first: 'first number',
  made: 'product',
  needed: 'needed',
  pairsTitle: 'Try every pair',
  pairs: (total: Expr, wanted: Expr): string =>
    `Change the first number. The pair always adds up to ${math(total)}, but its product is never ${math(wanted)}.`,
  outside: 'number outside',
  root: (inside: Expr): string =>
    `Drag to lay more copies of ${math(call('sqrt', inside))}. The number under the long root is always ${math(inside)} times a square.`,
};

export const GRAPH_PLAY = {
  run: 'run',
  rise: 'rise',
  slope: 'slope',
  intercept: 'y-intercept',
  slopeTitle: 'Slide along the line',
  along: 'Drag the point along the line. The run and the rise change together, and their ratio stays the same.',
  distance: 'Drag the point anywhere. The run and the rise are always the legs of a right triangle.',
  midpoint: 'Drag the point anywhere. The midpoint goes half as far, both across and up.',
  line: 'Drag the point on the axis to slide the line, and the other to tilt it. Watch which number each one changes.',
  trace: 'Drag the point along the graph. Wherever it is, its two coordinates fit the equation.',
  upright: 'Drag the point up and down. Its y can be anything, but its x never changes, so there is no run.',
  turnTitle: 'Turn one line',
  turn: 'Drag the point to tilt the purple line. It crosses the blue one at a single point, unless the two slopes, written underneath, are equal.',
  traceTitle: 'Trace the graph',
  region: 'Drag the point in and out of the shading. It is a solution exactly where everything turns green.',
  regionTitle: 'Test any point',
};

export const CHANCE_PLAY = {
  probability: 'probability',
  bag: 'Drag the rows to change what there is to draw from, and watch the probability follow.',
  target: 'number to aim for',
  grid: 'Change the number. The probability is always the share of the cells that are coloured.',
  runTitle: 'In the long run',
  run: 'Drag the number of tries. The probability is the share of them in which you can expect it to happen.',
  shared: 'shared out',
  level: 'Slide to share them out, and see that the total never changes.',
  value: 'value',
  drag: (measures: readonly string[]): string =>
    `Drag the orange value far to each side. ${
      measures.includes('mean') && measures.includes('median')
        ? 'The mean follows it all the way, but the median soon stops.'
        : measures.includes('mean')
          ? 'The mean follows it all the way, by its share of the move.'
          : measures.includes('median')
            ? 'The median moves only while that value is in the middle.'
            : 'The range changes only while that value is at one end.'
    }`,
  times: (value: Expr): string => `how often ${pretty(value)} occurs`,
  mode: (value: Expr): string =>
    `Each bar counts one value. Drag the orange one: ${math(value)} takes over as the mode once its bar is the tallest.`,
  numerator: 'numerator of p',
  result: (law: string): string =>
    ({ opposite: 'not', 'both-independent': 'both' })[law] ?? (law.startsWith('mean') ? 'new mean' : 'either'),
  law: (letter: string): string =>
    `Change ${named(letter)}, and watch the last bar follow. The same rule gives every answer.`,
  firstOnly: 'Change the first term. Every term follows it, because the ratio between neighbours stays the same.',
  missing: 'Change the last bar until the mean is right.',
  mean: 'mean',
  range: 'range',
  first: 'first term',
  step: (isArithmetic: boolean): string => (isArithmetic ? 'difference' : 'ratio'),
  term: 'nth term',
  sequence: (isArithmetic: boolean): string =>
    `Change the first term and the ${isArithmetic ? 'difference' : 'ratio'}, and see where each of them is in the rule.`,
  position: 'Change the position, and watch the rule work out its term.',
};

export const STORY_PLAY = {
  guess: (letter: string): string => `Before you solve it, change ${named(letter)} until the line turns green.`,
  given: 'given number',
  percent: 'Drag the marker to other percentages of the same whole.',
  vary: (letter: string, subject: string, power: number): string =>
    `Drag the point along the graph. Whenever ${named(letter)} doubles, ${named(subject)} ${power === 1 ? 'doubles too' : power === -1 ? 'halves' : 'changes by the same factor'}.`,
  whatIfTitle: 'What if?',
  whatIf: (name: string): string => `Change the ${plainText(name)}. The same working gives the new answer.`,
};

export const FIGURE_PLAY = {
  resize: (count: number): string =>
    `${count > 2 ? 'Drag the corner, and use the slider too.' : 'Drag the figure to another size.'} The same formula holds, whatever the measures are.`,
  squares: 'Drag the corner. However long the legs are, the two smaller squares together have the area of the largest.',
  triangle: 'Change two of the angles. When one angle grows another shrinks, and the sum stays the same.',
  fan: 'Drag the arm. What one angle gains the other loses, so the sum stays the same.',
  ratio: 'Drag the corner to change the angle. The ratio of the sides depends on the angle alone.',
  sector: 'Drag the arm. The sector is always the same share of the circle as its angle is of 360°.',
  acute: 'Drag the corner. The right angle stays, so the other two always share 90°.',
  lean: 'Drag the corner to lean the parallelogram. Opposite angles stay equal, and neighbours always make 180°.',
  isosceles: 'Change the angle between the equal sides. The other two stay equal, and share what is left of 180°.',
  unroll: 'Here are the three sides end to end. Change the last one, and the perimeter changes by just as much.',
  angle: 'angle',
  hingeTitle: 'Open the angle',
  hinge:
    'Drag the corner. The square of the third side equals the other two squares together at just one angle: the right angle.',
  factor: 'scale factor',
  enlarge: 'Change the scale factor. Every side is multiplied alike, so the shape stays the same.',
  sides: 'sides',
  polygon: 'Change the number of sides. The diagonals always make two triangles fewer than that.',
  sum: 'sum',
  each: 'each angle',
};
