import { max, type Point, pathOf, tenths } from './vectors.js';

/** The width of some plain text, in ems. */
export type Measure = (text: string) => number;

/** A caption laid out: its size, and its markup when centred on a point. */
export type Lettering = readonly [size: Point, write: (centre: Point, attributes: string) => string];

export function letter(caption: string, em: number, measure: Measure): Lettering {
  const columns = caption.split('\n').map((column) => column.split('\t'));
  const widthOf = (text: string): number => em * measure(text.replace(/`|(&).+?;/g, '$1'));
  const widths = columns.map((rows) => max(...rows.map(widthOf)) + (rows[1] ? em * 0.3 : 0));
  const width = widths.reduce((a, b) => a + b);

  const write = ([x, y]: Point, attributes: string): string => {
    let right = x - width / 2;
    let rules = '';
    const place = (middle: number, rise: number): string => `x="${tenths(middle)}" y="${tenths(y + em * rise)}"`;
    const pieces = columns.map(([top, bottom], at) => {
      const left = right;
      right += widths[at] as number;
      const row = (text = '', rise = 0.35): string =>
        text && `<tspan ${place((left + right) / 2, rise)}>${text}</tspan>`;
      if (!bottom) return columns[1] ? row(top) : top;
      rules += pathOf([
        [left + em * 0.1, y],
        [right - em * 0.1, y],
      ]);
      // The hidden slash is for whatever reads the text.
      return `${row(top, -0.24)}<tspan display="none">/</tspan>${row(bottom, 0.94)}`;
    });
    const text = `<text ${attributes} ${place(x, 0.35)}>${pieces.join('').replace(/`(.)/g, '<tspan>$1</tspan>')}</text>`;
    return text + (rules && `<path ${attributes.replace('"', '"rule ')} d="${rules}"/>`);
  };
  return [[width, em * (columns[1] ? 2.3 : 1.12)], write];
}
