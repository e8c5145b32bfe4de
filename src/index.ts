export { type AnalyzeOptions, analyze, type GivenReading } from './commands/analyze.js';
export {
  type BatchOptions,
  type BatchProgress,
  type BatchResult,
  batch,
  type ManifestLine,
} from './commands/batch/batch.js';
export { type ClaimOptions, type ClaimResult, checkClaim } from './commands/check-claim.js';
export { counterexamplePage } from './commands/counterexample.js';
export { type ExportOptions, exportLesson } from './commands/export.js';
export { type Generated, type GenerateOptions, generate } from './commands/generate.js';
export { type ImportedLesson, type ImportOptions, type ImportResult, importLessons } from './commands/import.js';
export { type ListedLesson, listLessons } from './commands/list.js';
export { loadLesson } from './commands/load.js';
export {
  type MarkedLine,
  type Marking,
  type MarkOptions,
  mark,
  markPage,
  type WorkingSource,
} from './commands/mark.js';
export type { PracticeFormat } from './commands/practice/formats.js';
export {
  type Practice,
  type PracticeOptions,
  type PracticeProblem,
  practice,
  practiceTopics,
} from './commands/practice/practice.js';
export { problemSchema, read } from './commands/read.js';
export type { ProblemSource } from './commands/read-problem.js';
export { type Refined, type RefineOptions, refine } from './commands/refine.js';
export { save } from './commands/save.js';
export { deleteLesson, renameLesson } from './commands/saved.js';
export { type FileReport, type Report, type VerifyOptions, verify, verifyAll, verifyFile } from './commands/verify.js';
export type { DerivationReport } from './derivation/report.js';
export type { Bundle } from './library/bundle.js';
export type { SavedLesson } from './library/folder.js';
export type { StoredLesson } from './library/stored.js';
export type { Engine, ModelOptions, ModelOptions as GeminiOptions } from './model/settings.js';
export type { ClaimReport, LessonReport, Status } from './spec/checked.js';
export type { Answer, MathSpec, Scene, Step, Task } from './spec/schema.js';
export { type ErrorCode, type Fault, StepwiseError } from './support/errors.js';
export type { ProgressEvent } from './support/progress.js';
export type { ProblemJson as Problem } from './tutor/problem.js';
