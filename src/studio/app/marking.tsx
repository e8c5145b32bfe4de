import { useState } from 'preact/hooks';
import { SUMMARIES } from '../../commands/mark-report.js';
import type { Badge } from '../protocol.js';
import { call } from './api.js';
import { useDraft } from './drafts.js';
import { Editor } from './editor.js';
import { base64Of, dataUrlOf, download, takeFile, textOf } from './files.js';
import { LessonFrame } from './lesson-frame.js';
import { FailureNote, WorkStatus } from './status.js';
import { useLive } from './use-live.js';
import type { Work } from './use-work.js';

const SAMPLE = '3(x + 2) = 15\n3x + 2 = 15\n3x = 13\nx = 13/3\n';
const BADGES = { given: undefined, follows: 'proved', wrong: 'refuted', unread: 'unproved' } as const;
const SIGNS = { given: 'Problem', follows: '✓ Follows', wrong: '✗ Wrong', unread: '? Not read' };

export function Marking({ work, apiKey }: { work: Work; apiKey: string }) {
  const [text, change] = useDraft('working');
  const [page, setPage] = useState<{ name: string; data: string }>();
  const isEmpty = text.trim() === '';
  const { result, stale, failure } = useLive(isEmpty ? undefined : text, (text, signal) =>
    call('mark', { text }, { signal }),
  );
  const places = text.split('\n').flatMap((line, at) => (line.trim() ? [at + 1] : []));
  const marks = new Map<number, Badge>();
  for (const [at, { verdict }] of (stale ? [] : (result?.lines ?? [])).entries()) {
    const badge = BADGES[verdict];
    if (badge) marks.set(places[at] ?? 0, badge);
  }

  const explain = (): void =>
    work.start('marking', 'Making the page', async (watched) => {
      setPage(await call('markPage', { text }, watched));
      return '';
    });
  function readPicture(file: File | undefined): void {
    if (!file) return;
    work.start('marking', 'Reading the picture', async (watched) => {
      const image = base64Of(await dataUrlOf(file, 'image'));
      const read = await call('working', { image, apiKey: apiKey || undefined }, watched);
      change(isEmpty ? read.text : `${text.trimEnd()}\n${read.text}`);
      return read.note ?? 'Check these lines against the picture.';
    });
  }

  if (page)
    return (
      <div class="classwork">
        <div class="choices">
          <button type="button" onClick={() => setPage(undefined)}>
            Back to the working
          </button>
          <button type="button" onClick={() => download(page)}>
            Download the page
          </button>
        </div>
        <LessonFrame html={textOf(page.data)} outdated={false} title="Marked working" />
      </div>
    );
  return (
    <div class="derivation">
      <Editor
        id="working"
        label="Working"
        text={text}
        change={change}
        marks={marks}
        placeholder="Paste the problem, and then the pupil's lines"
      />
      <div class="verdict-list">
        <div id="working-note" role="status" class="summary">
          {isEmpty ? 'Each line is marked as you type.' : stale ? 'Marking…' : result && SUMMARIES[result.status]}
        </div>
        {failure && <FailureNote failure={failure} />}
        <ul class="verdicts marks" aria-busy={stale}>
          {result?.lines.map(({ text, verdict, slip, note, counterexample, correction }, at) => (
            <li key={`${at} ${text}`} class={BADGES[verdict]}>
              <b>{SIGNS[verdict]}</b> <span>{text}</span>
              {[slip?.message, note, counterexample, correction && `It should be: ${correction}`].map(
                (comment) => comment && <p key={comment}>{comment}</p>,
              )}
            </li>
          ))}
        </ul>
        <div class="choices">
          <button type="button" onClick={isEmpty ? () => change(SAMPLE) : explain}>
            {isEmpty ? 'Try an example' : 'Explain and practise'}
          </button>
          <label class="button">
            From a picture
            <input type="file" accept="image/*" onChange={(event) => readPicture(takeFile(event.currentTarget))} />
          </label>
        </div>
        <WorkStatus work={work} place="marking" />
      </div>
    </div>
  );
}
