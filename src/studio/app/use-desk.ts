import { useEffect, useState } from 'preact/hooks';
import type { MathSpec } from '../../spec/schema.js';
import type { LessonView } from '../protocol.js';
import { call } from './api.js';
import { remember } from './drafts.js';
import { type Live, useLive } from './use-live.js';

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

export interface Desk {
  readonly sheet?: Sheet;
  readonly rebuild: Live<unknown>;
  readonly canUndo: boolean;
  show(view: LessonView): void;
  edit(editor: 'specText' | 'sourceText', text: string): void;
  undo(): void;
}

const MOST_UNDOS = 30;

/** A source image would fill the editor with base64, so it is kept aside. */
const imageSource = ({ source }: MathSpec) => (source?.mode === 'Image' ? source : undefined);

const sheetOf = (view: LessonView): Sheet => ({
  id: Math.random(),
  view,
  specText: JSON.stringify(imageSource(view.spec) ? { ...view.spec, source: undefined } : view.spec, undefined, 2),
  sourceText: view.code ?? view.html,
});

/** Identifies the edit that is waiting to be built. */
const typedIn = (sheet: Sheet): string | undefined => sheet.ahead && `${sheet.id} ${sheet[sheet.ahead]}`;

/** The lesson being worked on, its live rebuilding, and the lessons before it. */
export function useDesk(restored: Sheet | undefined): Desk {
  const [sheets, setSheets] = useState<readonly Sheet[]>(restored ? [restored] : []);
  const sheet = sheets.at(-1);

  const rebuild = useLive(sheet && typedIn(sheet), async (_, signal) => {
    if (!sheet) return;
    const { spec } = sheet.view;
    const isSpec = sheet.ahead === 'specText';
    const view = isSpec
      ? await call('build', { text: sheet.specText, source: imageSource(spec) }, { signal })
      : await call('wrap', { spec, code: sheet.sourceText }, { signal });
    const rebuilt = { ...sheet, view, sourceText: isSpec ? view.html : sheet.sourceText, ahead: undefined };
    setSheets((all) => all.map((other) => (typedIn(other) === typedIn(sheet) ? rebuilt : other)));
  });

  useEffect(() => {
    const keep = (): void => remember('sheet', sheet?.edited ? JSON.stringify(sheet) : '');
    addEventListener('pagehide', keep);
    return () => removeEventListener('pagehide', keep);
  }, [sheet]);

  function edit(editor: 'specText' | 'sourceText', text: string): void {
    setSheets((all) => {
      const last = all.at(-1);
      if (!last) return all;
      // Each editor's text replaces the other's, so a change of editor can be undone.
      const wasEditing = last.ahead ?? (last.view.code === undefined ? 'specText' : 'sourceText');
      const kept = last.edited && wasEditing === editor ? all.slice(0, -1) : all;
      return [...kept, { ...last, [editor]: text, ahead: editor, edited: true }];
    });
  }

  return {
    sheet,
    rebuild,
    canUndo: sheets.length > 1,
    show: (view) => setSheets((all) => [...all.slice(-MOST_UNDOS), sheetOf(view)]),
    edit,
    undo: () => setSheets((all) => (all.length > 1 ? all.slice(0, -1) : all)),
  };
}
