import { all, create, one, setAttributes } from './dom.js';
import { isClosed } from './draw.js';
import { pose, shapesOf } from './pose.js';
import { program, scene } from './state.js';
import { boundsOf, max, type Point, pathOf } from './vectors.js';

function objectOf(word: Element | null): number[] | undefined {
  const id = word?.getAttribute('data-of');
  return id ? [+id] : undefined;
}

/** Colours the symbols that stand for shapes. Pointing at a coloured word, or tabbing to it, lights its shape. */
export function linkWords(light: (objects?: number[]) => void): void {
  for (const symbol of all('mi,msub,mtext')) {
    const [, color, object = ''] = program.names.find(([text]) => text === symbol.textContent) ?? [];
    if (color && !symbol.matches('msub *')) setAttributes(symbol, { class: color, 'data-of': object });
  }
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
    const [[shape, object = 0, panel] = []] = shapesOf(scene, objectOf(word) ?? []);
    const points = shape && !panel && isClosed(shape) && pose(scene, object, shape, time);
    if (!points) continue;
    const [left, bottom, right, top] = boundsOf(points);
    const scale = 14 / (max(right - left, top - bottom) || 1);
    const outline = points.map(
      ([x, y]): Point => [8 + (x - (left + right) / 2) * scale, 8 - (y - (top + bottom) / 2) * scale],
    );
    one('i', word)?.remove();
    word.prepend(create(`<i aria-hidden=true><svg viewBox="0 0 16 16"><path d="${pathOf(outline)}Z"/></svg>\u2060`));
  }
}
