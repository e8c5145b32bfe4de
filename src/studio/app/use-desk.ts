import { useState } from 'preact/hooks';
import type { MathSpec } from '../../spec/schema.js';
import { editorText, type LessonView } from '../protocol.js';
import { call } from './api.js';
import { type Sheet, useKeeping } from './kept-sheet.js';
import { type Live, useLive } from './use-live.js';

export interface Desk {
  readonly sheet?: Sheet;
  readonly rebuild: Live<unknown>;
  readonly canUndo: boolean;
  show(view: LessonView): void;
  edit(editor: 'specText' | 'sourceText', text: string): void;
  undo(): void;
}

const MOST_UNDOS = 30;

/** A source image is not in the editor, and is put back when the lesson is rebuilt. */
const imageSource = ({ source }: MathSpec) => (source?.mode === 'Image' ? source : undefined);

const sheetOf = (view: LessonView): Sheet => ({
  id: Math.random(),
  view,
  specText: editorText(view.spec),
  sourceText: view.code ?? view.html,
});

/** An imported bundle's title, input and date stay with its lesson, though the title gives way to a new one. */
export const originAfter = ({ origin, spec }: LessonView, next: LessonView): LessonView['origin'] =>
  origin && {
    ...origin,
    title: spec.conceptTitle === next.spec.conceptTitle ? origin.title : undefined,
    source: spec.problem === next.spec.problem ? origin.source : undefined,
  };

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
    const rebuilt = {
      ...sheet,
      view: { ...view, origin: originAfter(sheet.view, view) },
      sourceText: isSpec ? view.html : sheet.sourceText,
      ahead: undefined,
    };
    setSheets((all) => all.map((other) => (typedIn(other) === typedIn(sheet) ? rebuilt : other)));
  });

  useKeeping(sheet);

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
