import { useEffect, useState } from 'preact/hooks';
import type { Preview, ReadingField, ReadingInWords } from '../protocol.js';
import { call } from './api.js';
import { FailureNote, Maths } from './status.js';
import { type Live, useLive } from './use-live.js';

type Json = Record<string | number, unknown>;

function withValue(json: unknown, [key, ...rest]: ReadingField['path'], value: string): unknown {
  if (key === undefined) return typeof json === 'number' && /^-?\d+$/.test(value) ? Number(value) : value;
  const copy = (Array.isArray(json) ? [...json] : { ...(json as Json) }) as Json;
  copy[key] = withValue(copy[key], rest, value);
  return copy;
}

function Words({ reading: { lines, unused } }: { reading: ReadingInWords }) {
  return (
    <ul class="read-lines" aria-label="The reading">
      {lines.map(({ role, words }, at) => (
        <li key={at}>
          <b>{role}</b> <span>{words}</span>
        </li>
      ))}
      {unused.length > 0 && (
        <li>
          <b>Unused</b> <span>{unused.join(' … ')}</span>
        </li>
      )}
    </ul>
  );
}

interface CorrectionProps {
  reading: ReadingInWords;
  text: string | undefined;
  change: (json: string | undefined) => void;
}

/** The reading's values as fields. Its JSON takes what they cannot, such as another fact. */
function Correction({ reading, text, change }: CorrectionProps) {
  const [typed, setTyped] = useState<ReadonlyMap<string, string>>(new Map());
  const fields = reading.lines.flatMap((line) => line.fields);

  function type(path: ReadingField['path'], value: string): void {
    const all = new Map(typed).set(String(path), value);
    const changed = fields.filter((field) => all.has(String(field.path)));
    setTyped(all);
    change(
      JSON.stringify(
        changed.reduce(
          (json, field) => withValue(json, field.path, all.get(String(field.path)) ?? ''),
          reading.json as unknown,
        ),
        undefined,
        2,
      ),
    );
  }

  return (
    <details class="correction">
      <summary>Correct the reading</summary>
      {reading.letters.length > 0 && <p class="hint">{reading.letters.join(' · ')}</p>}
      {reading.lines.map(({ words, fields }, at) => (
        <fieldset key={at}>
          <legend class="hint">{words}</legend>
          {fields.map(({ path, name, value }) => (
            <label key={String(path)} class="hint">
              {name}
              <input
                value={typed.get(String(path)) ?? value}
                autocapitalize="off"
                spellcheck={false}
                onInput={(event) => type(path, event.currentTarget.value)}
              />
            </label>
          ))}
        </fieldset>
      ))}
      <details>
        <summary>As JSON</summary>
        <textarea
          aria-label="The reading as JSON"
          rows={8}
          spellcheck={false}
          value={text ?? JSON.stringify(reading.json, undefined, 2)}
          onInput={(event) => change(event.currentTarget.value)}
        />
      </details>
    </details>
  );
}

interface ReadAsProps {
  preview: Live<Preview>;
  /** The reading as the teacher has corrected it, in JSON. */
  corrected: string | undefined;
  correct: (json: string | undefined) => void;
}

/** How the problem is understood, and the way to correct that. */
export function ReadAs({ preview, corrected, correct }: ReadAsProps) {
  const { lesson, mathml, reading, notices = [] } = preview.result ?? {};
  const checked = useLive(corrected, (json, signal) => call('reading', { json }, { signal }));
  const original = JSON.stringify(reading?.json);
  // A correction belongs to the text that was read.
  useEffect(() => correct(undefined), [original]);
  const shown = corrected === undefined ? reading : checked.result;
  return (
    <>
      <div class="preview" aria-live="polite" aria-busy={preview.stale || checked.stale}>
        {lesson && <>Built-in lesson: {lesson}</>}
        {corrected !== undefined && 'Read as you corrected it'}
        {corrected === undefined && (mathml || reading) && <>Read as {mathml && <Maths mathml={mathml} />}</>}
        {shown && <Words reading={shown} />}
        {corrected === undefined && notices.map((notice) => <p key={notice}>{notice}</p>)}
        {preview.failure?.message}
        {checked.failure && <FailureNote failure={checked.failure} />}
      </div>
      {reading && <Correction key={original} reading={reading} text={corrected} change={correct} />}
    </>
  );
}
