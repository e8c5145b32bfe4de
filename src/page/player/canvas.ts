import type { Wish } from './labels.js';
import type { Layout } from './layout.js';
import type { Box, Point } from './vectors.js';

/** What one shape draws with. Labels wait until every shape has been drawn. */
export interface Canvas extends Omit<Layout, 'views'> {
  /** Draws lines, which labels then keep off unless they are `faint`. */
  stroke(lines: readonly (readonly Point[])[], look?: string, faint?: boolean): void;
  label(text: string, wish: Wish, look?: string): void;
  /** The width of a caption in pixels. */
  measure(text: string): number;
  readonly taken: Box[];
}
