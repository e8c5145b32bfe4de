// Runs in the page that a learning management system opens, and passes on what the framed lesson reports.
interface ScormApi {
  LMSInitialize(empty: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ''): string;
  LMSFinish(empty: ''): string;
}

function apiAbove(start: Window | null): ScormApi | undefined {
  for (let at = start; at; at = at.parent === at ? null : at.parent) {
    try {
      const { API } = at as { API?: ScormApi };
      if (API) return API;
    } catch {
      // A frame from another site cannot be looked into, but one above it may be.
    }
  }
  return undefined;
}

const found = apiAbove(window) ?? apiAbove(opener) ?? apiAbove(top?.opener);
let api = String(found?.LMSInitialize('')) === 'true' ? found : undefined;
const get = (name: string): string => String(api?.LMSGetValue(`cmi.core.${name}`) ?? '');
const set = (name: string, value: string | number): unknown => api?.LMSSetValue(`cmi.core.${name}`, `${value}`);

const frame = document.querySelector('iframe') as HTMLIFrameElement;
const started = Date.now();
let isComplete = /^(completed|passed|failed)$/.test(get('lesson_status'));
let best = Number.parseFloat(get('score.raw'));

function complete(): void {
  if (!isComplete) set('lesson_status', 'completed');
  isComplete = true;
}

function finish(): void {
  const seconds = Math.round((Date.now() - started) / 1000);
  const time = [Math.min(seconds / 3600, 9999), (seconds / 60) % 60, seconds % 60];
  set('session_time', time.map((part) => `${Math.floor(part)}`.padStart(2, '0')).join(':'));
  set('exit', isComplete ? '' : 'suspend');
  api?.LMSCommit('');
  api?.LMSFinish('');
  api = undefined;
}

addEventListener('message', ({ source, data }) => {
  if (source !== frame.contentWindow || data?.source !== 'stepwise' || data.type !== 'progress') return;
  set('lesson_location', Number(data.step) || 1);
  const score = Math.min(100, Math.round((100 * data.score?.right) / data.score?.total));
  // Looking at a lesson again must not lower its mark.
  if (score >= 0 && !(score <= best) && (data.completed || data.score.asked > 0)) {
    best = score;
    set('score.min', 0);
    set('score.max', 100);
    set('score.raw', score);
  }
  if (data.completed) complete();
  api?.LMSCommit('');
});
addEventListener('pagehide', finish);
addEventListener('beforeunload', finish);

if (!isComplete) set('lesson_status', 'incomplete');
// A page that was not compiled by us reports nothing, so opening it is all that can be known.
if ('silent' in frame.dataset) complete();
// A page keeps no answers, so a lesson with tasks starts again: else those before the bookmark would score nothing.
const step = isComplete || 'tasks' in frame.dataset ? 0 : Number.parseInt(get('lesson_location'), 10);
frame.src = `${frame.dataset.page}${step > 1 ? `#step-${step}` : ''}`;
api?.LMSCommit('');

export {};
