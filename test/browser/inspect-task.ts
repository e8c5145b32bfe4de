/**
 * Tries the open task as a reader might, leaves it closed, and returns what went wrong.
 * This runs inside the page, so it can use nothing from outside its own body.
 */
export function inspectTask(): string[] {
  const faults: string[] = [];
  const find = <Found extends HTMLElement>(selector: string) => document.querySelector<Found>(selector);
  const isOpen = (): boolean => !!find('.on.asking');
  const press = (selector: string): void => {
    find(selector)?.focus({ preventScroll: true });
    find(selector)?.click();
    const focused = document.activeElement as HTMLElement;
    if (focused.matches('body,:disabled') || focused.getClientRects().length === 0) faults.push('the focus is lost');
  };
  const blank = find<HTMLInputElement>('.on .task input');

  // The answer must not be written in the figure, unless the question itself has that number.
  const numbersIn = (text: string): string[] => text.replaceAll('−', '-').match(/-?\d+(?:[./]\d+)?/g) ?? [];
  const { source } = JSON.parse(find('#mathspec')?.textContent ?? '{}');
  const asked = [...document.querySelectorAll('.on .task > :not(.hint) :is(mn, b), .on .task > p, h1')];
  const given = numbersIn([source?.data, ...asked.map((part) => part.textContent)].join(' ').replace(/[-−]/g, ''));
  const labels = [...document.querySelectorAll('figure text:not(.tick, .grey)')].map(
    (label) => label.textContent ?? '',
  );
  // A lone digit may be anything: a position, a factor, a mark on a scale.
  const results = labels
    .filter((label) => label.length > 1)
    .flatMap((label) => /(?:^|= )([-−]?[\d.]+) ?(?:[a-z]{2}[²³]?|[°%])?$/.exec(label)?.[1]?.replace('−', '-') ?? []);

  if (blank) {
    blank.value = '?';
    press('.on .check');
    const [reply, buttons] = ['.on [role=status]', 'nav'].map((part) => find(part)?.getBoundingClientRect());
    if (!reply?.height || !buttons || reply.bottom > buttons.top + 1) faults.push('the reply to Check is out of sight');
  } else if (!find('.on .option')) {
    for (const key of 'Right Left Right Left Right Left'.split(' '))
      find('.knob')?.dispatchEvent(new KeyboardEvent('keydown', { key: `Arrow${key}`, cancelable: true }));
    if (find('.on .stuck')) faults.push('arrow keys count as misses');
  }

  if (isOpen()) {
    press('.on .skip');
    const answer = blank?.value;
    if (answer && results.includes(answer) && !given.includes(answer.replace('-', '')))
      faults.push(`the figure gives away the answer, ${answer}`);
    press('.on .skip');
    if (!isOpen()) faults.push('a skipped task does not open again');
    else if (blank) {
      blank.value = `c² = ${answer} cm`;
      press('.on .check');
      if (isOpen()) faults.push(`the blank refuses its own answer, ${answer}, with a name and a unit`);
    }
  }
  if (isOpen()) press('.on .skip');
  scrollTo(0, 0);
  return faults;
}
