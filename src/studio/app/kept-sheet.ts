// The current lesson, kept for a reload of this browser tab.
import { useLayoutEffect } from 'preact/hooks';
import type { LessonView } from '../protocol.js';
import { recall, remember } from './drafts.js';

/** A lesson and whatever has been typed over it. */
export interface Sheet {
  /** Stays the same through edits, so that the preview keeps its step. */
  readonly id: number;
  readonly view: LessonView;
  readonly specText: string;
  readonly sourceText: string;
  /** The editor whose text `view` does not show yet. */
  readonly ahead?: 'specText' | 'sourceText';
  readonly edited?: boolean;
}

/** Storage holds about 5 MB, so nothing is kept twice. */
const packed = (sheet: Sheet): string =>
  JSON.stringify({
    ...sheet,
    sourceText: sheet.sourceText === (sheet.view.code ?? sheet.view.html) ? undefined : sheet.sourceText,
  });

export function keptSheet(): Sheet | undefined {
  const kept = recall('sheet');
  const sheet: Sheet | undefined = kept ? JSON.parse(kept) : undefined;
  return sheet && { ...sheet, sourceText: sheet.sourceText ?? sheet.view.code ?? sheet.view.html };
}

/** If the lesson is too large to keep, the browser asks before it leaves the page. */
export function useKeeping(sheet: Sheet | undefined): void {
  useLayoutEffect(() => {
    if (!sheet) return;
    const keep = (): boolean => remember('sheet', packed(sheet));
    const stop = new AbortController();
    const timer = setTimeout(keep, 500);
    addEventListener('pagehide', keep, { signal: stop.signal });
    addEventListener('beforeunload', (event) => keep() || event.preventDefault(), { signal: stop.signal });
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [sheet]);
}
