// What a lesson says of the thing that it gives the reader to move, and the names of its sliders.

import { pretty } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import { math } from './phrases.js';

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
};

export const PROPORTION_PLAY = {
  box: 'in each box',
  share: 'Drag the bars until the total is right.',
  total: 'total',
  scaleTitle: 'Scale the ratio',
  scale: 'Drag the bars. The amounts change, but the numbers of boxes do not, so the ratio stays the same.',
  slide: 'Drag the marker. Both amounts change together, always at the same rate.',
};
