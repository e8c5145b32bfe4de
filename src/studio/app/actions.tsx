import { useState } from 'preact/hooks';
import type { HeldLesson, JobInput, LessonView } from '../protocol.js';
import { call, isOutage, JobFailed } from './api.js';
import { submitOnEnter } from './composer.js';
import { useDraft } from './drafts.js';
import { base64Of, dataUrlOf, download, takeFile } from './files.js';
import { WorkStatus } from './status.js';
import { type Desk, originAfter } from './use-desk.js';
import type { Work } from './use-work.js';

/** The lesson as it is shown. Refuses while an editor holds something else, which would silently be left out. */
function shownLesson({ sheet, rebuild }: Desk): HeldLesson {
  if (sheet && !sheet.ahead) return { spec: sheet.view.spec, code: sheet.view.code, ...sheet.view.origin };
  const message = !sheet
    ? 'There is no lesson yet.'
    : rebuild.failure && !rebuild.stale
      ? isOutage(rebuild.failure)
        ? 'Your edits will be checked when the server is back.'
        : 'Your edits have a fault. Mend it or press Undo first.'
      : 'Your edits are still being checked. Try again in a moment.';
  throw new JobFailed({ code: 'bad-input', message });
}

interface ActionProps {
  desk: Desk;
  work: Work;
  show: (view: LessonView) => void;
}

const EXPORTS = { html: 'Download HTML', bundle: 'Export bundle', scorm: 'Export SCORM' };

export function FileActions({ desk, work, show, onSaved }: ActionProps & { onSaved: () => void }) {
  const [editedPage, setEditedPage] = useState<File>();
  const save = (): void =>
    work.queue('files', 'Saving', async (watched) => {
      const { name } = await call('save', { lesson: shownLesson(desk) }, watched);
      onSaved();
      return `Saved as ${name}`;
    });

  const exportAs = (format: JobInput<'export'>['format']): void =>
    work.queue('files', 'Exporting', async (watched) => {
      const file = await call('export', { lesson: shownLesson(desk), format }, watched);
      download(file);
      return `Downloaded ${file.name}`;
    });

  function importFile(file: File | undefined, keepHtml = false): void {
    if (!file) return;
    work.queue('files', `Importing ${file.name}`, async (watched) => {
      const data = base64Of(await dataUrlOf(file, 'bundle'));
      const { name, view, editsDropped } = await call('import', { data, keepHtml }, watched);
      setEditedPage(editsDropped ? file : undefined);
      show(view);
      onSaved();
      return `Imported as ${name}`;
    });
  }

  return (
    <div class="actions">
      {editedPage && work.activities.files?.notices.length ? (
        <button type="button" onClick={() => importFile(editedPage, true)}>
          Keep my edits
        </button>
      ) : null}
      <button type="button" onClick={save}>
        Save
      </button>
      {(['html', 'bundle', 'scorm'] as const).map((format) => (
        <button type="button" key={format} onClick={() => exportAs(format)}>
          {EXPORTS[format]}
        </button>
      ))}
      <label class="button">
        Import
        <input
          type="file"
          accept=".json,.html,.htm,.yaml,.yml"
          onChange={(event) => importFile(takeFile(event.currentTarget))}
        />
      </label>
    </div>
  );
}

export function Refine({ desk, work, show, apiKey }: ActionProps & { apiKey: string }) {
  const [feedback, setFeedback] = useDraft('feedback');

  function refine(event: Event): void {
    event.preventDefault();
    work.start('refine', 'Refining the lesson', async (watched) => {
      const view = await call('refine', { lesson: shownLesson(desk), feedback, apiKey }, watched);
      show({ ...view, origin: desk.sheet && originAfter(desk.sheet.view, view) });
      return 'Refined';
    });
  }

  function undo(): void {
    if (desk.canUndo) {
      work.start('refine', 'Undoing', async () => 'Undone');
      desk.undo();
    }
  }

  return (
    <div>
      <form class="refine" onSubmit={refine}>
        <textarea
          rows={1}
          aria-label="Feedback"
          aria-describedby="refine-note"
          placeholder="What should change? Try “larger text”"
          value={feedback}
          onInput={(event) => setFeedback(event.currentTarget.value)}
          onKeyDown={submitOnEnter}
        />
        <button type="submit">Refine</button>
        <button type="button" aria-disabled={!desk.canUndo} onClick={undo}>
          Undo
        </button>
      </form>
      <div id="refine-note">
        <WorkStatus work={work} place="refine" />
      </div>
    </div>
  );
}
