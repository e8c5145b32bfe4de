// A second try at a request that was declined as it was typed.
import type { Example } from '../catalogue/examples.js';
import { matchLesson } from '../catalogue/match.js';
import { workedExampleOn } from '../catalogue/worked/index.js';
import type { MathSpec } from '../spec/schema.js';
import { StepwiseError } from '../support/errors.js';
import { type Restated, restatements } from '../tutor/read/restate/index.js';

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

function noticesOn({ wishes, isGeneral }: Restated, taken: string | undefined, { scene, proof }: MathSpec): string[] {
  const drawn = JSON.stringify({ scene, proof });
  const unmet = wishes.filter(({ diagrams }) => !diagrams.test(drawn));
  return [
    ...(isGeneral ? ['This lesson gives the reason for all such numbers, yours among them.'] : []),
    ...(taken ? [taken] : []),
    ...unmet.map(({ words }) => `This lesson goes its own way, without the ${words} that you asked for.`),
  ];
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
  const ways = restatements(typed);
  for (const way of ways.filter(({ text }) => text !== typed)) {
    const example = matchLesson(way.text);
    if (example) return understood(ofLesson(example), way);
    const result = way.isSubject ? undefined : await tried(way.text);
    if (result) return understood(result, way, `The request is taken as: ${way.text}`);
  }
  for (const way of ways) {
    const problem = workedExampleOn(way.text);
    const result = problem === undefined ? undefined : await tried(problem);
    if (result) return understood(result, way, `No problem is given, so this lesson works an example: ${problem}`);
  }
  return undefined;
}
