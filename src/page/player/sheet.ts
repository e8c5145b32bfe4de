// The place on the page where the figure is drawn.
import { one, setAttributes } from './dom.js';
import type { Layout } from './layout.js';
import { clamp, max, min, type Point } from './vectors.js';

export const [figure, sheet, scrubber] = ['figure', '#sheet', '#scrub'].map((name) => one(name)) as [
  HTMLElement,
  HTMLElement,
  HTMLElement,
];

const ruler = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
ruler.font = '100px Arial,sans-serif';
export const measureText = (text: string): number => ruler.measureText(text).width / 100;

export function fillSvg(svg: SVGElement, { width, height, em }: Omit<Layout, 'views'>, markup: string): void {
  setAttributes(svg, { viewBox: `0 0 ${width} ${height}`, 'font-size': em });
  svg.innerHTML = markup;
}

/** Has the figure drawn in the room that there is, `beside` the text or above it. */
export function fitSheet(arrange: (room: Point, beside: boolean) => void): void {
  // An iframe may be resized to the height that we report, so there the height follows from the width alone.
  const framed = parent !== self;
  const root = document.documentElement;
  const beside = framed ? innerWidth > 719 : innerWidth > 900 || (innerWidth > 560 && innerWidth > root.clientHeight);
  root.classList.toggle('wide', beside);
  const width = sheet.clientWidth || 320;
  arrange(
    [width, beside ? min(width * 0.8, 460) : min(width * 0.88, framed ? 400 : max(root.clientHeight * 0.42, 220))],
    beside,
  );
  if (!beside || framed) return;
  const around =
    one('main').offsetTop +
    figure.offsetHeight -
    sheet.offsetHeight +
    one('nav').offsetHeight +
    one('footer').offsetHeight;
  arrange([width, clamp(innerHeight - around - 12, 210, width * 1.1)], beside);
}
