import type { Preview } from '../protocol.js';
import { Maths } from './status.js';
import type { Live } from './use-live.js';

/** How the typed problem is understood. */
export function ReadAs({ preview }: { preview: Live<Preview> }) {
  return (
    <div class="preview" aria-live="polite" aria-busy={preview.stale}>
      {preview.result?.lesson && <>Built-in lesson: {preview.result.lesson}</>}
      {preview.result?.mathml && (
        <>
          Read as <Maths mathml={preview.result.mathml} />
        </>
      )}
      {preview.result?.notices.map((notice) => (
        <p key={notice}>{notice}</p>
      ))}
      {preview.failure?.message}
    </div>
  );
}
