import type { Expr } from '../expr/tree.js';
import type { Color, Drawn, Param } from './figure.js';

/** A higher-level scene object that lays itself out in a panel of its own, such as a balance or a number line. */
export interface DiagramKind {
  readonly name: string;
  /** For the guide: how it is called, what it draws, and an example that is also a test. */
  readonly signature: string;
  readonly summary: string;
  readonly example: string;
  /** Made for one of the tutor's lessons, and left out of the guide, which has to fit a prompt. */
  readonly isUnlisted?: boolean;
  /** Arguments come as written, with the scene's named numbers put in. */
  lower(args: readonly Expr[], context: DiagramContext): Diagram;
}

export interface DiagramContext {
  readonly params: readonly Param[];
  /** The colour that the author gave the object. */
  readonly color?: Color;
  /** Rejects the arguments. The fault is reported at the object's path. */
  fail(message: string, fix?: string): never;
}

export interface Diagram {
  readonly width: number;
  readonly height: number;
  /** One sentence for a screen reader. */
  readonly description: string;
  readonly shapes: readonly Drawn[];
  /** What the picture asserts, such as that a cell is its row times its column. These must be proved. */
  readonly claims?: readonly Expr[];
  /** Statements shown as lines of the working, such as a balance's equation. Each must be a line of the lesson. */
  readonly lines?: readonly Expr[];
  /** The measures that it writes on a figure, by letter. None may be at odds with the problem's. */
  readonly measures?: ReadonlyMap<string, Expr>;
}

/** A diagram's shape in the colour that its object's `colors` gives its part, its kind or its own colour. */
export function recoloured<Own extends Drawn>(shape: Own, colors: Readonly<Record<string, Color>> = {}): Own {
  // Text in ink stays readable on whatever it stands on.
  const isPlainText = shape.kind === 'text' && (shape.color ?? 'ink') === 'ink';
  const key = [shape.part, shape.kind, shape.color].find((key) => key !== undefined && Object.hasOwn(colors, key));
  return key === undefined || isPlainText ? shape : { ...shape, color: colors[key] };
}
