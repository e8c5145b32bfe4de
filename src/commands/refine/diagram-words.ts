// What readers call our diagrams and their parts.

const table = (rows: Record<string, string>): ReadonlyMap<string, string[]> =>
  new Map(Object.entries(rows).map(([name, words]) => [name, words.split(', ')]));

/** Beside its own name in words, such as "number line". */
export const DIAGRAM_WORDS = table({
  balance: 'scale, weight, block, box, bag',
  completedSquare: 'square, tile',
  numberLine: 'line, ray, arrow, interval, solution, graph',
  systemGrid: 'grid, table, box',
  algebraTiles: 'tile, block',
  areaModel: 'rectangle, box, grid, cell, area',
  factorChips: 'chip, factor, counter, tile',
  longDivision: 'division',
  syntheticDivision: 'division, table',
  pascalTriangle: "triangle, pascal's triangle",
  expressionTree: 'tree, node, box',
  numberJumps: 'number line, line, jump, arrow, hop',
  pointShift: 'decimal point, digit, place value chart',
  fractionBars: 'bar, strip, fraction, piece',
  fractionGrid: 'grid, square, rectangle, shading',
  factorTree: 'tree, prime',
  primeColumns: 'column, prime, table',
  barModel: 'bar, tape, strip, tape diagram, box, block',
  table: 'chart, grid',
  tape: 'bar, strip, tape diagram, bar model, box, block',
  doubleNumberLine: 'number line, line',
  outcomeGrid: 'grid, table, square, outcome',
  probabilityTree: 'tree, tree diagram, branch',
  chips: 'chip, counter, ball, marble, card',
  dotPlot: 'dot, plot, graph',
  bars: 'bar, bar chart, bar graph, chart, column, graph',
});

export const MEASURE_WORDS = table({
  r: 'radius',
  d: 'diameter, diagonal',
  h: 'height',
  b: 'base',
  l: 'length, slant height',
  w: 'width',
  s: 'side',
});

const SYNONYMS = table({
  trapezoid: 'trapezium',
  trapezium: 'trapezoid',
  box: 'cuboid, prism, rectangular prism',
  cuboid: 'box, prism, rectangular prism',
  sphere: 'ball',
  circle: 'disc',
  semicircle: 'half circle',
});

/** For `shape("right-triangle", …)`: "right triangle", "triangle" and the like. */
export function figureWords(kind: string): string[] {
  const words = kind.replace(/(?<=[a-z])(?=[A-Z])|[-_]/g, ' ').toLowerCase();
  const last = words.replace(/^.* /, '');
  return [words, last, last.replace(/s$/, ''), ...(SYNONYMS.get(last) ?? []), 'shape', 'solid'];
}
