export const all = <Found extends Element = HTMLElement>(selector: string, within: ParentNode = document): Found[] => [
  ...within.querySelectorAll<Found>(selector),
];

/** For an element that the compiler always writes. */
export const one = <Found extends Element = HTMLElement>(selector: string, within?: ParentNode): Found =>
  all<Found>(selector, within)[0] as Found;

export function setAttributes(element: Element, attributes: Record<string, string | number>): void {
  for (const name in attributes) element.setAttribute(name, `${attributes[name]}`);
}

export function create<Made extends Element = HTMLElement>(markup: string): Made {
  const holder = document.createElement('div');
  holder.innerHTML = markup;
  return holder.firstChild as unknown as Made;
}

export const matches = (query: string): boolean => matchMedia(`(${query})`).matches;
