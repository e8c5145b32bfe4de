import { useState } from 'preact/hooks';
import type { PracticeFormat } from '../../commands/practice/formats.js';
import type { MathSpec } from '../../spec/schema.js';
import { call } from './api.js';
import { useDraft } from './drafts.js';
import { download, textOf } from './files.js';
import { LessonFrame } from './lesson-frame.js';
import { WorkStatus } from './status.js';
import type { Work } from './use-work.js';

const FORMATS: Record<PracticeFormat, string> = {
  html: 'Page that marks each line',
  print: 'Worksheet with a key',
  scorm: 'SCORM package',
  moodle: 'Moodle question bank',
  qti: 'QTI question bank',
  csv: 'Spreadsheet (CSV)',
};

export function Practice({ work, spec }: { work: Work; spec?: MathSpec }) {
  const [like, setLike] = useDraft('practice');
  const [choices, setChoices] = useState({ count: '10', versions: '1', seed: '1', format: 'html' });
  const [page, setPage] = useState<{ name: string; data: string }>();
  const format = choices.format as PracticeFormat;
  const hasVersions = format !== 'html' && format !== 'scorm';
  const field = (name: keyof typeof choices) => ({
    value: choices[name],
    onInput: ({ currentTarget: { value } }: { currentTarget: { value: string } }) =>
      setChoices({ ...choices, [name]: value }),
  });

  function make(event: Event): void {
    event.preventDefault();
    const asked = {
      like: like.trim() || spec || '',
      format,
      seed: choices.seed,
      count: Number(choices.count),
      versions: hasVersions ? Number(choices.versions) : 1,
    };
    work.start('practice', 'Making the problems', async (watched) => {
      const file = await call('practice', asked, watched);
      if (file.name.endsWith('.html')) setPage(file);
      else download(file);
      return `Made ${file.count} ${file.count === 1 ? 'problem' : 'problems'}`;
    });
  }

  return (
    <div class="classwork">
      <form class="choices" onSubmit={make}>
        <label class="wide">
          A problem or a topic
          <input
            type="text"
            value={like}
            placeholder="Empty: like the open lesson"
            onInput={(event) => setLike(event.currentTarget.value)}
          />
        </label>
        <label>
          Problems
          <input type="number" min="1" max="5000" required {...field('count')} />
        </label>
        <label>
          Seed
          <input type="text" {...field('seed')} />
        </label>
        <label class="wide">
          Format
          <select {...field('format')}>
            {Object.entries(FORMATS).map(([name, label]) => (
              <option key={name} value={name}>
                {label}
              </option>
            ))}
          </select>
        </label>
        {hasVersions && (
          <label>
            Versions
            <input type="number" min="1" max="26" required {...field('versions')} />
          </label>
        )}
        <button type="submit">Make practice</button>
        {page && (
          <button type="button" onClick={() => download(page)}>
            Download
          </button>
        )}
      </form>
      <WorkStatus work={work} place="practice" />
      {page && <LessonFrame html={textOf(page.data)} outdated={false} title="Practice" />}
    </div>
  );
}
