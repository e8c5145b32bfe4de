// Runs in the page that a learning management system opens, and sums up what the framed lessons report.
import { startScorm } from '../../page/scorm-api.js';
import { standingsIn, written } from './standing.js';

let api = startScorm();
const get = (name: string): string => String(api?.LMSGetValue(`cmi.core.${name}`) ?? '');
const set = (name: string, value: string | number): unknown => api?.LMSSetValue(`cmi.core.${name}`, `${value}`);

const menu = document.querySelector('select') as HTMLSelectElement;
const onward = document.querySelector('button') as HTMLButtonElement;
const lessons = [...menu.options];
const scored = lessons.filter(({ dataset }) => 'tasks' in dataset);
const standings = standingsIn(String(api?.LMSGetValue('cmi.suspend_data') ?? ''));
const started = Date.now();
let frame = document.querySelector('iframe') as HTMLIFrameElement;
let isComplete = /^(completed|passed|failed)$/.test(get('lesson_status'));
let best = Number.parseFloat(get('score.raw'));

/** Each lesson with tasks weighs the same, and one that was never opened scores nothing. */
const overallScore = (): number =>
  Math.floor(scored.reduce((sum, { value }) => sum + (standings.get(value)?.score ?? 0), 0) / scored.length);

function showStanding(): number {
  const done = lessons.filter(({ value }) => standings.get(value)?.isComplete);
  for (const lesson of done) lesson.label = `✓ ${lesson.text}`;
  const score = scored.length > 0 ? ` · score ${overallScore()}%` : '';
  document.querySelector('output')?.replaceChildren(`${done.length} of ${lessons.length} done${score}`);
  return done.length;
}

/** Records the open lesson. Looking at one again lowers neither its mark nor its status. */
function record(step: number, score: number | undefined, hasEnded: boolean): void {
  const before = standings.get(menu.value);
  if (score !== undefined || hasEnded)
    standings.set(menu.value, {
      score: Math.max(before?.score ?? 0, score ?? 0),
      isComplete: hasEnded || !!before?.isComplete,
    });
  api?.LMSSetValue('cmi.suspend_data', written(standings));
  set('lesson_location', lessons.length > 1 ? `${step} ${menu.value}` : step);
  if (score !== undefined && overallScore() >= 0 && !(overallScore() <= best)) {
    best = overallScore();
    set('score.min', 0);
    set('score.max', 100);
    set('score.raw', best);
  }
  if (showStanding() === lessons.length && !isComplete) {
    isComplete = true;
    set('lesson_status', 'completed');
  }
  api?.LMSCommit('');
}

function open(at: number, bookmark = 0): void {
  menu.selectedIndex = at;
  onward.disabled = at === lessons.length - 1;
  const { dataset } = lessons[at] as HTMLOptionElement;
  // A page keeps no answers, so a lesson with tasks starts again: else those before the bookmark would score nothing.
  const step = isComplete || 'tasks' in dataset ? 0 : bookmark;
  // In a new frame, a late message from the last lesson cannot pass for this one's.
  const fresh = frame.cloneNode() as HTMLIFrameElement;
  fresh.src = `${dataset.page}${step > 1 ? `#step-${step}` : ''}`;
  frame.replaceWith(fresh);
  frame = fresh;
  // A page that was not compiled by us reports nothing, so opening it is all that can be known.
  if ('silent' in dataset) record(1, undefined, true);
}

function finish(): void {
  const seconds = Math.round((Date.now() - started) / 1000);
  const time = [Math.min(seconds / 3600, 9999), (seconds / 60) % 60, seconds % 60];
  set('session_time', time.map((part) => `${Math.floor(part)}`.padStart(2, '0')).join(':'));
  // A course that is not suspended may lose its record of each lesson.
  set('exit', isComplete && lessons.length === 1 ? '' : 'suspend');
  api?.LMSCommit('');
  api?.LMSFinish('');
  api = undefined;
}

addEventListener('message', ({ source, data }) => {
  if (source !== frame.contentWindow || data?.source !== 'stepwise' || data.type !== 'progress') return;
  const score = Math.min(100, Math.round((100 * data.score?.right) / data.score?.total));
  const isMarked = score >= 0 && (data.completed || data.score.asked > 0);
  record(Number(data.step) || 1, isMarked ? score : undefined, Boolean(data.completed));
});
menu.onchange = () => open(menu.selectedIndex);
onward.onclick = () => open(menu.selectedIndex + 1);
addEventListener('pagehide', finish);
addEventListener('beforeunload', finish);

if (!isComplete) set('lesson_status', 'incomplete');
const [bookmark, key] = get('lesson_location').split(' ');
const left = lessons.findIndex(({ value }) => value === (key ?? value));
showStanding();
open(Math.max(left, 0), left < 0 ? 0 : Number(bookmark));
api?.LMSCommit('');
