// The practice page: one problem at a time, and a verdict on each line as it is typed.
import { one, setAttributes } from '../../../page/player/dom.js';
import { escapeHtml } from '../../../support/text.js';
import { lineItem } from '../pages/line-item.js';
import { WORDS } from '../words.js';
import type { Marker, PageData, PageProblem } from './data.js';
import { openLesson } from './lessons.js';
import { type Attempt, openProgress } from './progress.js';

const firstWrong = (marker: Marker, lines: readonly string[]): number =>
  marker.mark(lines).lines.findIndex(({ verdict }) => verdict === 'wrong');

/** After a mistake, a line either goes on from it, or is another try at the wrong line and takes its place. */
function withLine(marker: Marker, { lines, struck }: Attempt, text: string): Attempt {
  const [at, longer] = [firstWrong(marker, lines), [...lines, text]];
  const mends = at >= 0 && firstWrong(marker, longer) >= 0 && firstWrong(marker, [...lines.slice(0, at), text]) < 0;
  if (at < 0 || (!mends && marker.mark(longer).lines.at(-1)?.verdict !== 'wrong')) return { lines: longer, struck };
  const crossed = lines.slice(at).map((line): Attempt['struck'][number] => [at, line]);
  return { lines: [...lines.slice(0, at), text], struck: [...struck.filter(([place]) => place <= at), ...crossed] };
}

export function runDesk(markerFor: (problem: PageProblem) => Marker): void {
  const { id, problems, lessons }: PageData = JSON.parse(one('#practice').textContent ?? '');
  const { progress, save } = openProgress(id, problems.length);
  const [input, reply, hintButton] = [one<HTMLInputElement>('#line'), one('#reply'), one<HTMLButtonElement>('#hint')];
  const attempt = (): Attempt => progress.attempts[progress.current] as Attempt;
  let marker: Marker;

  function say(html: string, color = 'blue'): void {
    reply.innerHTML = html;
    reply.className = color;
  }

  function draw(): void {
    const { lines, struck, isSolved = false } = attempt();
    const crossedAt = (at: number): string =>
      struck
        .map(([place, text]) =>
          place === at
            ? `<li class=struck><b role=img aria-label="${WORDS.verdicts.wrong}">✗</b><div>${marker.preview(text) || escapeHtml(text)}</div></li>`
            : '',
        )
        .join('');
    one('#lines').innerHTML = marker
      .mark(lines)
      .lines.map((line, at) => crossedAt(at) + lineItem(line))
      .join('');
    const solved = progress.attempts.filter((each) => each.isSolved).length;
    one('#score').textContent = WORDS.solved(solved, problems.length);
    setAttributes(one('[role=progressbar]'), { 'aria-valuenow': solved, 'aria-valuemax': problems.length });
    one('[role=progressbar] i').style.width = `${(100 * solved) / problems.length}%`;
    one('#entry').hidden = hintButton.hidden = one('#undo').hidden = isSolved;
    one<HTMLButtonElement>('#undo').disabled = lines.length === 0;
    one('#next').classList.toggle('main', isSolved);
    hintButton.textContent = WORDS.hint;
    say(isSolved ? `${WORDS.done} ${solved === problems.length ? WORDS.allDone : ''}` : '', 'green');
    save();
  }

  const preview = (): void => {
    one('#preview').innerHTML = input.value.trim() && marker.preview(input.value.trim());
  };

  function keyFor(key: string): HTMLButtonElement {
    const button = Object.assign(document.createElement('button'), { textContent: key.trim(), tabIndex: -1 });
    // The field keeps the focus, or a phone would put its keyboard away.
    button.onpointerdown = (event) => event.preventDefault();
    button.onclick = () => {
      input.setRangeText(
        key,
        input.selectionStart ?? input.value.length,
        input.selectionEnd ?? input.value.length,
        'end',
      );
      input.focus();
      preview();
    };
    return button;
  }

  function show(at: number): void {
    const problem = problems[at] as PageProblem;
    progress.current = at;
    marker = markerFor(problem);
    one('#place').textContent = WORDS.problemOf(at + 1, problems.length);
    one('#question').innerHTML = problem.question;
    one('#keys').replaceChildren(...marker.keys.map(keyFor));
    one<HTMLButtonElement>('#previous').disabled = at === 0;
    one<HTMLButtonElement>('#next').disabled = at === problems.length - 1;
    input.value = '';
    preview();
    draw();
  }

  function check(): void {
    const text = input.value.trim();
    if (text === '') return;
    const next = withLine(marker, attempt(), text);
    const { status, lines } = marker.mark(next.lines);
    const { verdict = 'unread', note = '' } = lines.at(-1) ?? {};
    if (verdict === 'unread') {
      say(escapeHtml(note), 'orange');
      return;
    }
    progress.attempts[progress.current] = { ...next, isSolved: status === 'right' };
    input.value = '';
    preview();
    draw();
    if (status === 'right') one(progress.current < problems.length - 1 ? '#next' : '#place').focus();
    else if (status === 'wrong')
      say(verdict === 'wrong' ? `${WORDS.verdicts.wrong}. ${WORDS.tryAgain}` : WORDS.mendFirst, 'red');
    else say(`${WORDS.verdicts[verdict]}.`, 'green');
    if (status !== 'right') input.focus();
  }

  hintButton.onclick = () => {
    const { lines } = attempt();
    const wrongAt = firstWrong(marker, lines);
    const { words = WORDS.noHint, line } = marker.hint(wrongAt < 0 ? lines : lines.slice(0, wrongAt)) ?? {};
    const isSecond = hintButton.textContent === WORDS.moreHint;
    say(`<p>${escapeHtml(words)}</p>${isSecond && line ? `<p>${line}</p>` : ''}`);
    hintButton.textContent = line && !isSecond ? WORDS.moreHint : WORDS.hint;
  };
  one('#undo').onclick = () => {
    const own = attempt();
    input.value = own.lines.pop() ?? '';
    own.struck = own.struck.filter(([place]) => place < own.lines.length);
    preview();
    draw();
    input.focus();
  };
  one('#lesson').onclick = () => openLesson(lessons, progress.current);
  for (const [name, by] of [
    ['#previous', -1],
    ['#next', 1],
  ] as const)
    one(name).onclick = () => {
      show(progress.current + by);
      (attempt().isSolved ? one('#place') : input).focus();
    };
  one('#check').onclick = check;
  input.oninput = preview;
  input.onkeydown = (event) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    // Or the same key would press the button that takes the focus.
    event.preventDefault();
    check();
  };

  const scheme = matchMedia('(prefers-color-scheme:dark)');
  scheme.onchange = () => document.documentElement.classList.toggle('dark', scheme.matches);
  document.documentElement.classList.toggle('dark', scheme.matches);
  one('#desk').hidden = false;
  one('#waiting').remove();
  show(progress.current);
}
