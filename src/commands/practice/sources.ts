// What "like this" stands for: a topic, a problem or a lesson.
import { exampleNamed } from '../../catalogue/examples.js';
import { matchLesson } from '../../catalogue/match.js';
import type { LibraryOptions } from '../../library/folder.js';
import type { MathSpec } from '../../spec/schema.js';
import { StepwiseError } from '../../support/errors.js';
import { enforceLimit } from '../../support/limits.js';
import { cleanText, closestWord } from '../../support/text.js';
import { readAndSolve, type SolvedProblem } from '../../tutor/agree.js';
import { isPlainlyOfFigure, maySpeakOfFigure } from '../../tutor/read/figures/cues.js';
import { taughtOrNot, teach, textMeant } from '../../tutor/teach.js';
import { type Topic, topicFor, topicForProof, topicNamed, topics } from '../../tutor/vary/topics.js';
import { solvedOrNot } from '../../tutor/vary.js';
import { loadLesson, locateLesson } from '../load.js';
import { like, likeProof, type Source } from './problems.js';

export interface Origin {
  readonly title: string;
  readonly sources: readonly Source[];
  /** For a problem that has no numbers to change. */
  readonly instead?: Origin;
}

export const ofTopic = ({ names, problems }: Topic): Origin => ({
  title: (names[0] as string).replace(/^./, (first) => first.toUpperCase()),
  sources: problems.map((problem) => (seed) => (ofProof(problem)?.sources[0] ?? like(readAndSolve(problem)))(seed)),
});

/** A theorem that names no points cannot be lettered afresh, so other proofs stand in for it. */
export function ofProof(text: string): Origin | undefined {
  const spec =
    maySpeakOfFigure(text) && (isPlainlyOfFigure(text) || !solvedOrNot(text)) ? taughtOrNot(text) : undefined;
  return spec?.proof && { title: 'Practice', sources: [likeProof(text, spec)], instead: ofTopic(topicForProof(text)) };
}

function ofProblem(solved: SolvedProblem): Origin {
  const topic = topicFor(solved.problem);
  return { title: 'Practice', sources: [like(solved)], instead: topic && ofTopic(topic) };
}

function ofExample({ title, name }: { title: string; name: string }): Origin {
  const topic =
    topicNamed(title) ??
    topicNamed(name.slice(4)) ??
    (isPlainlyOfFigure(`prove ${title}`) ? topicForProof(title) : undefined);
  if (topic) return ofTopic(topic);
  throw new StepwiseError('declined', `The lesson "${title}" proves a theorem, and has no numbers to change.`, {
    hint: 'Give a problem that uses it, or a topic from: stepwise practice --topics',
  });
}

function ofText(text: string): Origin {
  try {
    return ofProof(text) ?? ofProblem(readAndSolve(textMeant(text)));
  } catch (error) {
    if (!(error instanceof StepwiseError) || error.code !== 'declined') throw error;
    const example = matchLesson(text);
    if (example) return ofExample(example);
    // The tutor says best why a statement about a figure is false or beyond it.
    if (isPlainlyOfFigure(text)) teach(text);
    if (/\d/.test(text)) throw error;
    const near = closestWord(
      text.toLowerCase(),
      topics().flatMap(({ names }) => names),
    );
    throw new StepwiseError('declined', `"${text}" is no problem, saved lesson or topic that is known here.`, {
      hint: near ? `Did you mean "${near}"?` : 'See the topics with: stepwise practice --topics',
    });
  }
}

function ofLesson({ reading, source, author, conceptTitle }: MathSpec): Origin {
  const text = reading?.text ?? (source?.mode === 'Text' && author !== 'catalogue' ? source.data : undefined);
  return typeof text === 'string'
    ? ofText(text)
    : ofExample(matchLesson(conceptTitle) ?? { title: conceptTitle, name: '' });
}

/** `mayLoad` is false where the words must not be taken for the name of a file. */
export async function originOf(
  given: string | MathSpec,
  options: LibraryOptions & { mayLoad?: boolean },
): Promise<Origin> {
  if (typeof given === 'object' && given !== null && 'steps' in given) return ofLesson(given);
  if (typeof given !== 'string') throw new StepwiseError('usage', 'Practice is like a problem, a topic, or a lesson.');
  enforceLimit('problemText', given.length);
  const text = cleanText(given).trim();
  if (text === '')
    throw new StepwiseError('empty-input', 'Say what to practise: the text is empty.', {
      hint: 'Try: stepwise practice "two-step equations"',
    });
  const topic = topicNamed(text);
  if (topic) return ofTopic(topic);
  const isName = options.mayLoad !== false && text.length < 250 && !/[\n\0=]/.test(text);
  const isLesson =
    isName &&
    (/\.(?:json|html?)$/i.test(text) || locateLesson(text, options) || (!/\s/.test(text) && exampleNamed(text)));
  return isLesson ? ofLesson((await loadLesson(text, options)).spec) : ofText(text);
}
