import type { DerivationClaim } from '../../derivation/report.js';
import type { Badge, LessonView } from '../protocol.js';
import { call } from './api.js';
import { Editor, goToLine } from './editor.js';
import { Verdict } from './proof.js';
import { FailureNote, StatusBadge, WorkStatus } from './status.js';
import { useLive } from './use-live.js';
import type { Work } from './use-work.js';

const SAMPLE = `axioms:
  energy:
    equation: "m*g*h = m*v^2/2"

speed:
  equation: |
    m*g*h = m*v^2/2 -> v^2 = 2*g*h
    v^2 = 2*g*h -> v = sqrt(2*g*h)
`;

/** A step that is right in itself proves nothing if it starts from a wrong one. */
function restingOn({ restsOn, status, explanation = '' }: DerivationClaim): Partial<DerivationClaim> {
  if (restsOn === undefined) return {};
  return status === 'proved'
    ? {
        status: 'unproved',
        explanation: `The step itself is right, but it rests on line ${restsOn}, which does not hold.`,
      }
    : { explanation: `${explanation} It also rests on line ${restsOn}, which does not hold.`.trim() };
}

interface DerivationProps {
  text: string;
  change: (text: string) => void;
  work: Work;
  show: (view: LessonView) => void;
}

export function Derivation({ text, change, work, show }: DerivationProps) {
  const isEmpty = text.trim() === '';
  const checked = useLive(isEmpty ? undefined : text, (text, signal) => call('derivation', { text }, { signal }));
  const report = checked.result;
  const rows = [
    ...(report?.claims ?? []).map((claim) => ({ ...claim, advice: claim.suggestion, ...restingOn(claim) })),
    ...(report?.faults ?? []).map(({ line, message, fix }) => ({
      line,
      status: 'malformed' as const,
      claim: '',
      conditions: [],
      explanation: message,
      advice: fix,
    })),
  ].sort((a, b) => a.line - b.line);
  const marks = new Map<number, Badge>();
  for (const { line, status } of checked.stale ? [] : rows) {
    if (status !== 'proved' || !marks.has(line)) marks.set(line, status);
  }

  const makeLesson = (): void =>
    work.start('derivation', 'Making the lesson', async (watched) => {
      show(await call('build', { text }, watched));
      return '';
    });

  return (
    <div class="derivation">
      <Editor
        id="yaml"
        label="YAML derivation"
        text={text}
        change={change}
        marks={marks}
        placeholder="Paste a YAML derivation"
      />
      <div class="verdict-list">
        <div id="yaml-note" role="status" class="summary">
          {isEmpty && 'Each line is checked as you type.'}
          {checked.stale ? 'Checking…' : report && <StatusBadge status={report.status} />}
        </div>
        {isEmpty && (
          <button type="button" onClick={() => change(SAMPLE)}>
            Try an example
          </button>
        )}
        {checked.failure && <FailureNote failure={checked.failure} />}
        <ul class="verdicts" aria-busy={checked.stale}>
          {rows.map((row) => (
            <Verdict key={`${row.line} ${row.claim} ${row.explanation}`} claim={row}>
              <button type="button" class="link" onClick={() => goToLine('yaml', row.line)}>
                Line {row.line}
              </button>{' '}
              <code>{row.claim}</code>
            </Verdict>
          ))}
        </ul>
        {report?.notes.map(({ line, message }) => (
          <p class="hint" key={message}>
            Line {line}: {message}
          </p>
        ))}
        {report?.status === 'proved' && (
          <button type="button" onClick={makeLesson}>
            Make it a lesson
          </button>
        )}
        <WorkStatus work={work} place="derivation" />
      </div>
    </div>
  );
}
