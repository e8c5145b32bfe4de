import { withoutBadge } from '../../library/without-badge.js';
import type { Badge, Failure, LessonView } from '../protocol.js';
import { isOutage } from './api.js';
import { Derivation } from './derivation.js';
import { useDraft } from './drafts.js';
import { Editor, goToLine } from './editor.js';
import type { Sheet } from './kept-sheet.js';
import { LessonFrame } from './lesson-frame.js';
import { Marking } from './marking.js';
import { Practice } from './practice.js';
import { Proof } from './proof.js';
import { FailureNote } from './status.js';
import type { Desk } from './use-desk.js';
import type { Work } from './use-work.js';

export const TABS = {
  lesson: 'Lesson',
  proof: 'What was proved',
  spec: 'MathSpec',
  source: 'Source',
  log: 'Log',
  thinking: 'Thinking',
  mark: 'Mark',
  practice: 'Practice',
  derivation: 'Derivation',
};
export type Tab = keyof typeof TABS;

function noteOn(editor: 'specText' | 'sourceText', { view }: Sheet): string {
  const isCompiled = view.code === undefined;
  if (editor === 'sourceText') {
    return isCompiled ? 'Editing the source drops the badge: HTML cannot be checked.' : 'This HTML is not verified.';
  }
  return isCompiled
    ? 'The lesson is checked and rebuilt as you type.'
    : 'Editing here replaces the lesson’s own HTML with a page built from this MathSpec.';
}

function faultOfEdit({ rebuild: { failure } }: Desk): Failure | undefined {
  return failure && isOutage(failure)
    ? { ...failure, hint: 'Your edits are kept, and will be checked when it is back.' }
    : failure;
}

function LessonEditor({ editor, sheet, desk }: { editor: 'specText' | 'sourceText'; sheet: Sheet; desk: Desk }) {
  const isAhead = sheet.ahead === editor;
  const doubts = editor === 'specText' && !sheet.ahead ? sheet.view.doubts : undefined;
  const failure = isAhead ? faultOfEdit(desk) : doubts;
  const marks = new Map<number, Badge>();
  for (const { line, code } of failure?.faults ?? []) {
    if (line && marks.get(line) !== 'refuted')
      marks.set(line, code === 'refuted' || code === 'unproved' ? code : 'malformed');
  }
  return (
    <div class="editing">
      <Editor
        id={editor}
        label={editor === 'specText' ? 'MathSpec JSON' : 'HTML source'}
        text={editor === 'sourceText' && sheet.ahead === 'specText' ? withoutBadge(sheet.sourceText) : sheet[editor]}
        change={(text) => desk.edit(editor, text)}
        marks={marks}
        invalid={Boolean(failure)}
      />
      <div id={`${editor}-note`} class="editor-note">
        {failure ? (
          <FailureNote failure={failure} goTo={(line) => goToLine(editor, line)} />
        ) : (
          <p class="hint">{isAhead ? 'Checking…' : noteOn(editor, sheet)}</p>
        )}
      </div>
    </div>
  );
}

interface PanelProps {
  tab: Tab;
  desk: Desk;
  work: Work;
  apiKey: string;
  show: (view: LessonView) => void;
}

/** The chosen tab. The lesson stays loaded behind the others, so that it keeps its place. */
export function Panel({ tab, desk, work, show, apiKey }: PanelProps) {
  const [yaml, setYaml] = useDraft('derivation');
  const { sheet } = desk;
  const fault = faultOfEdit(desk);
  const isText = tab === 'proof' || tab === 'log' || tab === 'thinking';
  return (
    <div
      id="panel"
      class={`on-${tab}`}
      role="tabpanel"
      aria-labelledby={`panel-${tab}`}
      tabIndex={isText ? 0 : undefined}
    >
      {sheet && tab === 'proof' && (
        <div class="text-tab">
          {!sheet.ahead && <Proof view={sheet.view} />}
          {sheet.ahead && (fault ? <FailureNote failure={fault} /> : <p class="hint">Checking your edits…</p>)}
        </div>
      )}
      {sheet && tab === 'spec' && <LessonEditor editor="specText" sheet={sheet} desk={desk} />}
      {sheet && tab === 'source' && <LessonEditor editor="sourceText" sheet={sheet} desk={desk} />}
      {tab === 'log' && (
        <div class="text-tab" role="log">
          {work.log.map(({ time, text }, at) => (
            <p class="log-line" key={at}>
              <time>{time}</time> <span>{text}</span>
            </p>
          ))}
        </div>
      )}
      {tab === 'thinking' && (
        <div class="text-tab">
          <p class={work.thinking ? 'thoughts' : 'hint'}>
            {work.thinking ||
              'When a model reads a problem or writes a lesson, its thinking appears here as it arrives.'}
          </p>
        </div>
      )}
      {tab === 'mark' && <Marking work={work} apiKey={apiKey} />}
      {tab === 'practice' && <Practice work={work} spec={sheet?.view.spec} />}
      {tab === 'derivation' && <Derivation text={yaml} change={setYaml} work={work} show={show} />}
      {sheet && (
        <LessonFrame
          key={sheet.id}
          html={fault ? withoutBadge(sheet.view.html) : sheet.view.html}
          outdated={Boolean(fault)}
        />
      )}
    </div>
  );
}
