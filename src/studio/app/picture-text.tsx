import type { PictureReading } from '../protocol.js';
import { FailureNote } from './status.js';
import type { Live } from './use-live.js';

interface PictureTextProps {
  read: Live<PictureReading>;
  text: string;
  change: (text: string) => void;
}

/** The text that was read from the chosen picture, to check and correct. */
export function PictureText({ read, text, change }: PictureTextProps) {
  if (read.stale) return <p class="hint">Reading the picture…</p>;
  const { doubt, problems = [] } = read.result ?? {};
  return (
    <div class="picture-text">
      <label for="picture-text">Text in the picture</label>
      <textarea
        id="picture-text"
        rows={Math.min(6, Math.max(2, text.split('\n').length))}
        aria-describedby="picture-note"
        value={text}
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => change(event.currentTarget.value)}
      />
      <div id="picture-note" class="hint">
        {read.failure && <FailureNote failure={read.failure} />}
        {doubt ? `Check this against the picture and correct it: ${doubt}.` : 'Correct anything that was misread.'}
        {problems.length > 1 && <p>It holds {problems.length} problems. Choose one:</p>}
        {problems.length > 1 &&
          problems.map((problem) => (
            <button type="button" class="link near" key={problem} onClick={() => change(problem)}>
              {problem}
            </button>
          ))}
      </div>
    </div>
  );
}
