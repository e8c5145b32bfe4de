/**
 * The faults of the step on show, with its controls where they are and at every combination of their extremes.
 * This runs inside the page, so it can use nothing from outside its own body.
 */
export function inspectStep(): string[] {
  const faults = new Map<string, string>();
  const shown = <Found extends Element>(selector: string): Found[] =>
    [...document.querySelectorAll<Found>(selector)].filter((element) => element.getClientRects().length > 0);
  const overlap = (a: DOMRect, b: DOMRect): boolean =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const within = (box: DOMRect, frame: DOMRect): boolean =>
    box.left > frame.left - 1 &&
    box.right < frame.right + 1 &&
    box.top > frame.top - 1 &&
    box.bottom < frame.bottom + 1;

  // Firefox's client rectangle takes in the halo round a number on an axis, and more.
  function lettersBox(label: SVGTextElement): DOMRect {
    const [{ x, y, width, height }, { a, d, e, f }] = [label.getBBox(), label.getScreenCTM() ?? new DOMMatrix()];
    return new DOMRect(a * x + e, d * y + f, a * width, d * height);
  }

  function inspect(where: string): void {
    const fault = (text: string): unknown => faults.has(text) || faults.set(text, where);
    const root = document.documentElement;
    if (root.scrollWidth > root.clientWidth) fault('the page scrolls sideways');
    for (const box of shown('.fit')) {
      if (box.scrollWidth > box.clientWidth + 1) fault(`a formula is cut off: ${box.textContent?.slice(0, 40)}`);
    }
    // A notice quotes what the user typed, and what to type instead.
    const prose = shown<HTMLElement>('section').map((section) =>
      [...section.querySelectorAll(':scope > :not(.notice)')].map((part) => part.textContent).join(' '),
    );
    const raw =
      /NaN|\bundefined\b(?<!(is|are|be|it|them|fraction|side) undefined)(?!\?)|Infinity|\[object|\.\d*0{9}\d|[\w)]\^[\w(]|[\w)]\*[\w(]|sqrt\(/;
    for (const text of [...prose, ...shown('figure text').map((label) => label.textContent ?? '')]) {
      const found = raw.exec(text);
      if (found) fault(`raw maths is shown: ${text.slice(Math.max(0, found.index - 10), found.index + 15)}`);
    }

    const [svg] = shown<SVGSVGElement>('figure svg');
    if (!svg) return;
    const frame = svg.getBoundingClientRect();
    if (
      shown('section,figure label,nav button').some(
        (part) => !part.closest('nav') && overlap(part.getBoundingClientRect(), frame),
      )
    ) {
      fault('text or controls lie over the drawing');
    }
    const labels = shown<SVGTextElement>('figure text').map((label) => ({ label, box: lettersBox(label) }));
    labels.forEach(({ label, box }, at) => {
      const name = `"${label.textContent}"`;
      if (!within(box, frame)) fault(`label ${name} leaves the drawing`);
      const size = Number.parseFloat(getComputedStyle(label).fontSize) * (label.getScreenCTM()?.a ?? 1);
      if (size < 13.95) fault(`labels are ${size.toFixed(1)} px tall`);
      const other = labels.slice(at + 1).find((later) => overlap(box, later.box));
      if (other) fault(`labels ${name} and "${other.label.textContent}" overlap`);
    });
    for (const path of shown('figure path')) {
      if (/NaN|Infinity/.test(path.getAttribute('d') ?? '')) fault('a shape has undefined coordinates');
      if (!within(path.getBoundingClientRect(), frame))
        fault(`a shape (${path.getAttribute('class')?.trim()}) leaves the drawing`);
    }
    for (const handle of shown('[role=slider]')) {
      if (handle.getBoundingClientRect().width < 43.9) fault('a handle is under 44 px');
    }
  }

  inspect('');
  const [text] = shown('section h2');
  const [nav] = shown('nav');
  if (text && nav && text.getBoundingClientRect().bottom + scrollY > innerHeight - nav.clientHeight) {
    faults.set('the figure pushes the text off the screen', '');
  }

  // Every parameter has a slider, even while a handle stands in for it.
  const handled = shown('[role=slider]').flatMap((handle) => handle.getAttribute('aria-label')?.split(', ') ?? []);
  const sliders = [...document.querySelectorAll<HTMLInputElement>('#sliders label input')].filter(
    (slider) => slider.getClientRects().length > 0 || handled.includes(slider.previousSibling?.textContent ?? ''),
  );
  const held = sliders.map((slider) => slider.value);
  const setAll = (values: string[]): void => {
    sliders.forEach((slider, at) => {
      if (slider.value === values[at]) return;
      slider.value = values[at] as string;
      slider.dispatchEvent(new Event('input'));
    });
  };
  for (let corner = 0; sliders.length > 0 && corner < Math.min(2 ** sliders.length, 16); corner++) {
    const values = sliders.map((slider, at) => ((corner >> (at % 4)) & 1 ? slider.max : slider.min));
    setAll(values);
    inspect(` (at ${values.join(', ')})`);
  }
  setAll(held);
  return [...faults].map(([text, where]) => text + where);
}
