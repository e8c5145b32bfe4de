// What every kind of lesson page does: going from step to step, following the colour scheme, and telling a host.
import { all, one, setAttributes } from './dom.js';
import { clamp } from './vectors.js';

const { documentElement: root } = document;
export const sections = all('section');
const [previous, next] = all('nav button') as [HTMLButtonElement, HTMLButtonElement];
const total = sections.length;
const progress = one('[role=progressbar]');
let completed = false;

const post = (message: object): void => parent.postMessage({ source: 'stepwise', ...message }, '*');

/** Gives the focus to Next or, at the end, to the last step. */
export function focusOnward(): void {
  const last = sections[total - 1] as HTMLElement;
  last.tabIndex = -1;
  (next.disabled ? last : next).focus({ preventScroll: true });
}

/** `outcomes` has how each task ended, of `tasks` in all. */
export function report(step: number, isAsking: boolean, outcomes: ReadonlyMap<number, boolean>, tasks: number): void {
  completed ||= step === total && !isAsking;
  document.body.classList.toggle('revealed', completed);
  const score = { right: [...outcomes.values()].filter(Boolean).length, asked: outcomes.size, total: tasks };
  post({ type: 'progress', step, total, completed, score });
}

/**
 * Starts the page at the step that its address names. `left` is −1 for that first one. `intercept` may use up a
 * request for the next step.
 */
export function navigate(
  textScale: number,
  enter: (step: number, left: number) => void,
  intercept?: () => unknown,
): void {
  let current = -1;
  const go = (wanted: number): void => {
    const step = clamp(wanted, 0, total - 1);
    const left = current;
    if (step === left || (step === left + 1 && intercept?.())) return;
    const focused = document.activeElement as Element;
    current = step;
    for (const [at, part] of sections.entries()) part.classList.toggle('on', at === step);
    for (const [at, segment] of all('i', progress).entries()) segment.className = at > step ? '' : 'done';
    one('#count b').textContent = `${step + 1}`;
    setAttributes(progress, { 'aria-valuenow': step + 1, 'aria-valuetext': one('#count').textContent as string });
    previous.disabled = !step;
    next.disabled = step === total - 1;
    enter(step, left);
    if (left < 0) return;
    if (focused.closest(':disabled,section')) focusOnward();
    if (scrollY > one('main').offsetTop) scrollTo(0, one('main').offsetTop);
    try {
      history.replaceState(null, '', `#step-${step + 1}`);
    } catch {
      // A sandboxed frame may have no address to change.
    }
  };
  const followLink = (): void => go(+(/^#step-(\d+)$/.exec(location.hash)?.[1] ?? 1) - 1);

  const scheme = matchMedia('(prefers-color-scheme:dark)');
  const followScheme = (): unknown =>
    root.classList.toggle('dark', root.dataset.mode ? root.dataset.mode === 'dark' : scheme.matches);
  scheme.onchange = followScheme;
  followScheme();
  root.classList.add('live', parent === self ? 'top' : 'framed');
  root.style.setProperty('--scale', `${textScale}`);

  previous.onclick = () => go(current - 1);
  next.onclick = () => go(current + 1);
  all('i', progress).forEach((segment, step) => {
    segment.onclick = () => go(step);
  });
  addEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const key = ['PageUp', 'PageDown', 'ArrowLeft', 'ArrowRight'].indexOf(event.key);
    if (key < 0 || (key > 1 && (event.target as Element).matches('input:not([readonly]),.fit'))) return;
    event.preventDefault();
    go(current + (key % 2 ? 1 : -1));
  });
  addEventListener('hashchange', followLink);
  followLink();
  new ResizeObserver(() => post({ type: 'height', height: Math.ceil(root.getBoundingClientRect().height) })).observe(
    root,
  );
}
