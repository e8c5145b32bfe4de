import type { Badge } from '../protocol.js';
import { MARKS } from './status.js';

interface EditorProps {
  id: string;
  label: string;
  text: string;
  change: (text: string) => void;
  /** By line number, from 1. */
  marks?: ReadonlyMap<number, Badge>;
  invalid?: boolean;
  placeholder?: string;
}

/** Past this, redrawing the numbered lines would slow the typing. */
const MOST_NUMBERED_LINES = 5000;

export function goToLine(editorId: string, line: number): void {
  const field = document.getElementById(editorId) as HTMLTextAreaElement;
  const lines = field.value.split('\n', line);
  const end = lines.join('\n').length;
  field.focus({ preventScroll: true });
  field.setSelectionRange(end, end);
  field.previousElementSibling?.children[line - 1]?.scrollIntoView({ block: 'nearest' });
}

/** A plain text area, so that undo, touch and screen readers work, over a copy that numbers and marks its lines. */
export function Editor({ id, label, text, change, marks, invalid, placeholder }: EditorProps) {
  const lines = text.split('\n');
  return (
    <div class="editor">
      <div>
        <div class="lines" aria-hidden="true">
          {lines.length > MOST_NUMBERED_LINES ? (
            <div>{text}</div>
          ) : (
            lines.map((line, at) => {
              const mark = marks?.get(at + 1);
              return (
                <div key={at} class={mark} data-mark={mark ? `${MARKS[mark][0]} ${at + 1}` : at + 1}>
                  {line}
                </div>
              );
            })
          )}
        </div>
        <textarea
          id={id}
          aria-label={label}
          aria-invalid={invalid}
          aria-describedby={`${id}-note`}
          value={text}
          placeholder={placeholder}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          onInput={(event) => change(event.currentTarget.value)}
        />
      </div>
    </div>
  );
}
