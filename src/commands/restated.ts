// A second try at a request that was declined as it was typed.
import type { Example } from '../catalogue/examples.js';
import { matchLesson } from '../catalogue/match.js';
import { speaksOf } from '../catalogue/mentions.js';
import { lessonThatExplains } from '../catalogue/reasons.js';
import { workedExampleOn } from '../catalogue/worked/index.js';
import type { MathSpec } from '../spec/schema.js';
import { StepwiseError } from '../support/errors.js';
import { type Restated, restatements } from '../tutor/read/restate/index.js';
import { taughtOrNot } from '../tutor/teach.js';

interface Users<Result> {
  ofLesson(example: Example): Result;
  /** Gives nothing, or throws `declined`, for a text that it cannot take. */
  ofText(text: string): Promise<Result | undefined>;
}

export interface Understood<Result> {
  readonly result: Result;
  /** What the page must say of how the request was taken. */
  notices(spec: MathSpec): string[];
}

function noticesOn({ wishes, isGeneral }: Restated, taken: string | undefined, spec: MathSpec): string[] {
  const drawn = JSON.stringify({ scene: spec.scene, proof: spec.proof });
  const unmet = wishes.filter(({ diagrams, words }) => !(diagrams ? diagrams.test(drawn) : speaksOf(spec, words)));
  return [
    ...(isGeneral ? ['This lesson gives the reason for all such numbers, yours among them.'] : []),
    ...(taken ? [taken] : []),
    ...unmet.map(({ words }) => `This lesson goes its own way, and may not take up "${words}".`),
  ];
}

function meetsAsides({ text, asides = [] }: Restated): boolean {
  const spec = asides.length > 0 ? (matchLesson(text)?.spec ?? taughtOrNot(text)) : undefined;
  return asides.every((words) => spec && speaksOf(spec, words));
}

/** The result for the first plainer wording of a request that names a lesson, sets a problem or names a topic. */
export async function onceRestated<Result>(
  typed: string,
  { ofLesson, ofText }: Users<Result>,
): Promise<Understood<Result> | undefined> {
  const tried = (text: string) =>
    ofText(text).catch((error) => {
      if (error instanceof StepwiseError && error.code === 'declined') return undefined;
      throw error;
    });
  const understood = (result: Result, way: Restated, taken?: string): Understood<Result> => ({
    result,
    notices: (spec) => noticesOn(way, taken, spec),
  });
  const all = restatements(typed);
  const ways = all.filter(({ asides }) => !asides?.length);
  for (const way of all) {
    if (way.text === typed || !meetsAsides(way)) continue;
    const example = matchLesson(way.text);
    if (example) return understood(ofLesson(example), way);
    const result = way.isSubject ? undefined : await tried(way.text);
    if (result) return understood(result, way, `The request is taken as: ${way.text}`);
  }
  for (const way of ways) {
    const example = lessonThatExplains(way.text);
    if (example) return understood(ofLesson(example), way);
  }
  for (const way of ways) {
    const problem = workedExampleOn(way.text, (example, words) =>
      meetsAsides({ text: example, wishes: [], asides: [words] }),
    );
    const result = problem === undefined ? undefined : await tried(problem);
    if (result) return understood(result, way, `No problem is given, so this lesson works an example: ${problem}`);
  }
  return undefined;
}
