import { all, create } from './dom.js';
import { isClosed } from './draw.js';
import { pose, shapesOf } from './pose.js';
import { scene } from './state.js';
import { boundsOf, max, type Point, pathOf } from './vectors.js';

const objectOf = (word: Element | null): number[] | undefined => word?.getAttribute('data-of')?.split(' ').map(Number);

/** Pointing at a coloured word, or tabbing to it, lights its shape. */
export function linkWords(light: (objects?: number[]) => void): void {
  let lit: Element | null = null;
  const follow = ({ target }: Event): void => {
    const word = (target as Element).closest?.('[data-of]');
    if (word === lit) return;
    lit = word;
    light(objectOf(word));
  };
  addEventListener('pointerover', follow);
  addEventListener('focusin', follow);
  for (const word of all('b[data-of]:not(button *)')) word.tabIndex = 0;
}

/** Puts a small copy of a region before the words that name it, so that colour is not the only link. */
export function drawMiniatures(section: HTMLElement, time: number): void {
  for (const word of all('b[data-of]', section)) {
    const [[shape, object = 0, panel] = []] = shapesOf(scene, objectOf(word) as number[]);
    const points = shape && !panel && isClosed(shape) && pose(scene, object, shape, time);
    if (!points) continue;
    const [left, bottom, right, top] = boundsOf(points);
    const scale = 14 / (max(right - left, top - bottom) || 1);
    const outline = points.map(
      ([x, y]): Point => [8 + (x - (left + right) / 2) * scale, 8 - (y - (top + bottom) / 2) * scale],
    );
    all('svg', word)[0]?.remove();
    word.prepend(create(`<svg viewBox="0 0 16 16" aria-hidden=true><path d="${pathOf(outline)}Z"/></svg>`));
  }
}
