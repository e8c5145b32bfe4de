import { useEffect, useRef, useState } from 'preact/hooks';
import type { Failure, GalleryEntry, LessonName, LessonView } from '../protocol.js';
import { FileActions, Refine } from './actions.js';
import { call, failureOf, setToken } from './api.js';
import { Composer } from './composer.js';
import { Gallery } from './gallery.js';
import type { Sheet } from './kept-sheet.js';
import { Panel, TABS, type Tab } from './panel.js';
import { FailureNote, StatusBadge, WorkStatus } from './status.js';
import { Tabs } from './tabs.js';
import { useDesk } from './use-desk.js';
import { useWork } from './use-work.js';

const RECONNECT_MS = 2000;

/** Shown when the server cannot be reached or wants its token. */
function Reconnect({ failure, retry }: { failure: Failure; retry: () => void }) {
  const [typed, setTyped] = useState('');
  const [tried, setTried] = useState(false);
  const isLocked = failure.code === 'locked';

  function submit(event: Event): void {
    event.preventDefault();
    if (isLocked) setToken(typed);
    setTried(true);
    retry();
  }

  return (
    <form class="reconnect" onSubmit={submit}>
      <FailureNote failure={isLocked && tried ? { ...failure, message: 'That is not the access token.' } : failure} />
      {isLocked && (
        <label>
          Access token
          <input type="password" value={typed} onInput={(event) => setTyped(event.currentTarget.value)} />
        </label>
      )}
      <button type="submit">{isLocked ? 'Unlock' : 'Try again'}</button>
    </form>
  );
}

export function Studio({ restored }: { restored: Sheet | undefined }) {
  const desk = useDesk(restored);
  const [tab, setTab] = useState<Tab>('lesson');
  const [apiKey, setApiKey] = useState('');
  const [entries, setEntries] = useState<readonly GalleryEntry[]>([]);
  const [outage, setOutage] = useState<Failure>();
  const work = useWork(setOutage);
  const workspace = useRef<HTMLElement>(null);
  const hasLesson = useRef(restored !== undefined);

  function show(view: LessonView): void {
    hasLesson.current = true;
    desk.show(view);
    setTab((now) => (now === 'spec' || now === 'source' ? now : 'lesson'));
  }

  const open = ({ origin, name }: LessonName): void =>
    work.start('gallery', `Opening ${name}`, async (watched) => {
      show(await call('open', { origin, name }, watched));
      setTab('lesson');
      workspace.current?.focus({ preventScroll: true });
      workspace.current?.scrollIntoView({ block: 'nearest' });
      return '';
    });

  async function connect(): Promise<void> {
    try {
      const listed = await call('gallery', {});
      const first = listed.find(({ origin }) => origin === 'example');
      const view = first && !hasLesson.current && (await call('open', { origin: first.origin, name: first.name }));
      if (view && !hasLesson.current) desk.show(view);
      hasLesson.current = true;
      setEntries(listed);
      setOutage(undefined);
    } catch (error) {
      setOutage(failureOf(error));
    }
  }
  useEffect(() => void connect(), []);
  useEffect(() => {
    const timer = outage?.code === 'network' ? setTimeout(connect, RECONNECT_MS) : undefined;
    return () => clearTimeout(timer);
  }, [outage]);

  const { sheet } = desk;
  return (
    <main>
      <h1>
        stepwise <span>studio</span>
      </h1>
      <Composer work={work} apiKey={apiKey} setApiKey={setApiKey} show={show} open={open} />
      <section class="workspace" aria-labelledby="title" tabIndex={-1} ref={workspace}>
        {outage && <Reconnect failure={outage} retry={connect} />}
        <div class="heading">
          <h2 id="title" class="unseen">
            {sheet?.view.spec.conceptTitle ?? 'Lesson'}
          </h2>
          <WorkStatus work={work} place="files" />
          <FileActions desk={desk} work={work} show={show} onSaved={connect} />
        </div>
        <div class="tab-row">
          <Tabs panel="panel" label="Views of the lesson" tabs={TABS} chosen={tab} choose={setTab} />
          {/* The lesson shows its own badge, so here it is only for screen readers. */}
          <div id="badge" role="status" class={tab === 'lesson' && !sheet?.ahead ? 'unseen' : undefined}>
            {sheet && tab !== 'derivation' && tab !== 'mark' && tab !== 'practice' && (
              <StatusBadge status={sheet.ahead ? 'unverified' : sheet.view.status} />
            )}
          </div>
        </div>
        <Panel tab={tab} desk={desk} work={work} show={show} apiKey={apiKey} />
        <Refine desk={desk} work={work} show={show} apiKey={apiKey} />
      </section>
      <Gallery entries={entries} work={work} open={open} onChanged={connect} />
    </main>
  );
}
