// The MCP App. A host loads it in a frame and sends it a tool's result, and it turns into that lesson's page.
// Hosts forbid nested frames, so the page replaces this document. The functions here outlive that.
import { PAGE_KEY } from './protocol.js';

interface Result {
  readonly content?: readonly { readonly text?: string }[];
  readonly structuredContent?: { readonly name?: string };
  readonly _meta?: Readonly<Record<string, unknown>>;
  readonly theme?: string;
  readonly hostContext?: { readonly theme?: string };
  readonly contents?: readonly { readonly text?: string }[];
}

const [GREETING, PAGE_REQUEST] = [1, 2];
const LEAST_LESSON_HEIGHT = 560;

let showsLesson = false;
let summary = '';
let hostTheme: string | undefined;
let hasOwnTheme = false;

const send = (message: object): void => parent.postMessage({ jsonrpc: '2.0', ...message }, '*');

function reportHeight(): void {
  const height = Math.ceil(document.documentElement.getBoundingClientRect().height);
  send({
    method: 'ui/notifications/size-changed',
    params: { height: Math.max(height, showsLesson ? LEAST_LESSON_HEIGHT : 0) },
  });
}

const watchHeight = (): void => new ResizeObserver(reportHeight).observe(document.documentElement);

/** The host's theme stands in for the system's. A lesson that names its own keeps it. */
function followTheme(theme = hostTheme): void {
  hostTheme = theme;
  if (hasOwnTheme || (theme !== 'dark' && theme !== 'light')) return;
  const root = document.documentElement;
  root.dataset.mode = theme;
  root.style.colorScheme = theme;
  root.classList.toggle('dark', theme === 'dark');
}

function say(text: string): void {
  if (!showsLesson) document.querySelector('p')?.replaceChildren(text);
}

function show(html: string): void {
  if (showsLesson) return;
  showsLesson = true;
  document.open();
  document.write(html);
  document.close();
  hasOwnTheme = 'mode' in document.documentElement.dataset;
  followTheme();
  // Opening a document removes its listeners.
  addEventListener('message', hear);
  watchHeight();
}

function takeResult({ content, structuredContent, _meta }: Result): void {
  const [page, name] = [_meta?.[PAGE_KEY], structuredContent?.name];
  const lines = (content?.[0]?.text ?? '').split('\n');
  summary = (name ? lines.findLast((line) => line.startsWith('Saved as')) : lines[0]) ?? '';
  if (typeof page === 'string') show(page);
  else if (name) send({ id: PAGE_REQUEST, method: 'resources/read', params: { uri: `stepwise://page/${name}` } });
  else say(summary);
}

function hear({ source, data }: MessageEvent): void {
  if (source !== parent || data?.jsonrpc !== '2.0') return;
  const { id, method, params, result } = data as { id?: unknown; method?: string; params?: Result; result?: Result };
  if (method === 'ui/notifications/tool-result') takeResult(params ?? {});
  else if (method === 'ui/notifications/host-context-changed') followTheme(params?.theme);
  else if (method === 'ui/notifications/tool-cancelled') say('Cancelled.');
  else if (method !== undefined && id !== undefined) send({ id, result: {} });
  else if (id === GREETING) {
    followTheme(result?.hostContext?.theme);
    send({ method: 'ui/notifications/initialized' });
    watchHeight();
  } else if (id === PAGE_REQUEST) {
    const page = result?.contents?.[0]?.text;
    if (page) show(page);
    else say(summary);
  }
}

addEventListener('message', hear);
send({
  id: GREETING,
  method: 'ui/initialize',
  params: { appInfo: { name: 'stepwise', version: '1' }, appCapabilities: {}, protocolVersion: '2026-01-26' },
});
