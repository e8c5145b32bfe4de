import { all, create } from './dom.js';
import { drawPicture } from './draw.js';
import { coveredBy, union } from './frame.js';
import { layOut } from './layout.js';
import { fillSvg, measureText } from './sheet.js';
import { apply, scene, settingsNow } from './state.js';

/** Gives every step its own figure, with the values that it starts from, while the page is being printed. */
export function preparePrinting(sections: readonly HTMLElement[], writeNumbers: (within: HTMLElement) => void): void {
  const opening = settingsNow();
  const prepare = (printing: boolean): void => {
    for (const svg of all('.printed')) svg.remove();
    if (!printing) {
      writeNumbers(document.body);
      return;
    }
    const held = settingsNow();
    apply(opening);
    scene.steps.forEach(({ picture, set }, step) => {
      const section = sections[step] as HTMLElement;
      apply(set);
      writeNumbers(section);
      if (!picture[0].length) return;
      const layout = layOut(scene, [picture[0], [], []], union(coveredBy(scene, picture, step)), [380, 300], false);
      const svg = create<SVGElement>('<svg class="drawing printed" aria-hidden=true>');
      fillSvg(svg, layout, drawPicture(scene, picture, layout, { time: step + 1 }, measureText)[0]);
      section.prepend(svg);
    });
    apply(held);
  };
  matchMedia('print').onchange = ({ matches }) => prepare(matches);
  addEventListener('beforeprint', () => prepare(true));
  addEventListener('afterprint', () => prepare(false));
}
