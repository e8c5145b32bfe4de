import type { Marking } from '../commands/mark.js';
import type { PracticeFormat } from '../commands/practice/formats.js';
import type { DerivationReport } from '../derivation/report.js';
import type { ClaimReport, LessonReport, Status } from '../spec/checked.js';
import type { MathSpec } from '../spec/schema.js';
import type { ErrorCode, Fault } from '../support/errors.js';
import type { ProgressEvent } from '../support/progress.js';

export type Badge = Status | 'unverified' | 'unreadable' | 'malformed';

/** What a bundle says beside its lesson. */
export interface Origin {
  readonly title?: string;
  readonly source?: MathSpec['source'];
  readonly timestamp?: string;
}

/** All that the server needs to make a page again. It keeps nothing between requests. */
export interface HeldLesson extends Origin {
  readonly spec: MathSpec;
  /** HTML that was not compiled from the spec. */
  readonly code?: string;
}

export interface ShownReport extends LessonReport {
  readonly claims: readonly (ClaimReport & { readonly mathml?: string })[];
}

export interface LessonView extends Omit<HeldLesson, keyof Origin> {
  readonly origin?: Origin;
  /** Why it is not proved, with the line of each reason in the MathSpec. */
  readonly doubts?: Failure;
  readonly html: string;
  readonly status: Badge;
  readonly report: ShownReport;
}

export interface LessonName {
  readonly origin: 'saved' | 'example';
  readonly name: string;
}

export interface GalleryEntry extends LessonName {
  readonly title: string;
  /** For a saved lesson: what was asked, and when it was made. */
  readonly problem?: string;
  readonly date?: string;
  /** What a search looks through, in the form of `searchable`. */
  readonly keywords: string;
  /** Changes when the lesson does. */
  readonly version: string;
}

export interface Card {
  readonly status: Badge;
  readonly svg?: string;
}

export interface ReadingField {
  /** Where it is in the Problem's JSON. */
  readonly path: readonly (string | number)[];
  readonly name: string;
  readonly value: string;
}

export interface ReadingLine {
  readonly role: 'Given' | 'Asked';
  readonly words: string;
  readonly fields: readonly ReadingField[];
}

export interface ReadingInWords {
  /** The Problem, as `stepwise read` prints it. */
  readonly json: object;
  readonly lines: readonly ReadingLine[];
  /** What the letters of its fields stand for. */
  readonly letters: readonly string[];
  readonly unused: readonly string[];
}

export interface Preview {
  readonly reading?: ReadingInWords;
  readonly mathml?: string;
  /** The title of the built-in lesson that the text names. */
  readonly lesson?: string;
  readonly notices: readonly string[];
  readonly near: readonly (LessonName & { readonly title: string })[];
}

export interface PictureReading {
  readonly text: string;
  /** Why the text may be wrong. */
  readonly doubt?: string;
  readonly problems: readonly string[];
}

export type Problem =
  { readonly text: string } | { readonly url: string } | { readonly image: string } | { readonly reading: string };

/** Each job is a POST to `api/NAME`. Files and images travel as base64. */
export interface Jobs {
  gallery: (input: object) => GalleryEntry[];
  card: (input: LessonName & { version: string }) => Card;
  open: (input: LessonName) => LessonView;
  preview: (input: { text: string }) => Preview;
  reading: (input: { json: string }) => ReadingInWords;
  picture: (input: { image: string }) => PictureReading;
  make: (input: { problem: Problem; apiKey?: string }) => LessonView;
  refine: (input: { lesson: HeldLesson; feedback: string; apiKey?: string }) => LessonView;
  /** `text` is a MathSpec or a YAML derivation. */
  build: (input: { text: string; source?: MathSpec['source'] }) => LessonView;
  wrap: (input: { spec: MathSpec; code: string }) => LessonView;
  derivation: (input: { text: string }) => DerivationReport;
  mark: (input: { text: string }) => Marking;
  markPage: (input: { text: string }) => { name: string; data: string };
  /** The lines of working in a picture. */
  working: (input: { image: string; apiKey?: string }) => { text: string; note?: string };
  practice: (input: {
    like: string | MathSpec;
    count: number;
    seed: string;
    versions: number;
    format: PracticeFormat;
  }) => { count: number; name: string; data: string };
  save: (input: { lesson: HeldLesson }) => { name: string };
  export: (input: { lesson: HeldLesson; format: 'html' | 'bundle' | 'scorm' }) => { name: string; data: string };
  import: (input: { data: string; keepHtml?: boolean }) => { name: string; view: LessonView; editsDropped?: boolean };
  rename: (input: { name: string; title: string }) => { name: string };
  delete: (input: { name: string }) => { name: string };
}

export type JobName = keyof Jobs;
export type JobInput<Name extends JobName> = Parameters<Jobs[Name]>[0];
export type JobResult<Name extends JobName> = ReturnType<Jobs[Name]>;

export interface Failure {
  /** `locked` means that the server wants its token. */
  readonly code: ErrorCode | 'locked';
  readonly message: string;
  readonly hint?: string;
  readonly excerpt?: string;
  readonly faults?: readonly (Fault & { readonly line?: number })[];
}

/** A reply is lines of JSON: any number of events, then a result or a failure. */
export type ReplyLine = { event: ProgressEvent } | { result: unknown } | { failure: Failure };

/** A MathSpec as its editor first shows it. A source image would fill that with base64, so it is left out. */
export const editorText = (spec: MathSpec): string =>
  JSON.stringify(spec.source?.mode === 'Image' ? { ...spec, source: undefined } : spec, undefined, 2);
