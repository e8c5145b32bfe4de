import { symbol } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { substitute, symbolsOf } from '../../expr/walk.js';
import { minus, plus } from '../../kernel/geometry/arithmetic.js';
import { type Point, shifted } from '../../kernel/geometry/plane.js';
import { Mistake } from '../faults.js';
import type { Drawn } from '../figure.js';
import type { Graph } from './values.js';
import type { SceneSetting } from './word.js';

const back = (letter: string, by: Expr): [string, Expr] => [letter, minus(symbol(letter), by)];

function slidShape(shape: Drawn, by: Point): Drawn {
  if (shape.kind === 'curve')
    return { ...shape, y: plus(substitute(shape.y, new Map([back(shape.variable, by.x)])), by.y) };
  if (shape.kind !== 'path') return shape;
  return { ...shape, points: shape.points.map(([x, y]) => [plus(x as Expr, by.x), plus(y as Expr, by.y)]) };
}

/** The graph whose points are those of `graph`, each moved by `by`. */
export function slidGraph(graph: Graph, by: Point, setting: SceneSetting): Graph {
  const free = symbolsOf(by.x, by.y).find((name) => !setting.isParam(name));
  if (free)
    throw new Mistake('wrong-type', `A graph cannot slide by ${free}, which is not a parameter.`, undefined, free);
  const [x, y] = graph.letters;
  return {
    kind: 'graph',
    letters: graph.letters,
    statement: substitute(graph.statement, new Map([back(x, by.x), back(y, by.y)])),
    shapes: graph.shapes.map((shape) => slidShape(shape, by)),
    get through() {
      const line = graph.through;
      return line && ([shifted(line[0], by), shifted(line[1], by)] as const);
    },
  };
}
