// How often a model's reading of a problem that the tutor declines gives a lesson that is right and proved.
import { createHash } from 'node:crypto';
import { type AnalyzeOptions, analyze, type ProgressEvent, verify } from '../../src/index.js';
import { asStepwiseError } from '../../src/support/errors.js';
import { agree } from '../answers.js';
import { readCases } from '../cases.js';
import { median } from '../timing.js';

const SETS = 'stories-openstax stories-asdiv stories-svamp geometry-school geometry-classic geometry-typed'.split(' ');

export interface Case {
  /** The set and the line. */
  readonly place: string;
  readonly problem: string;
  readonly answer?: readonly string[];
  readonly holds?: boolean;
}

export const allCases = (): (Case & { isHeldOut: boolean })[] =>
  SETS.flatMap((set) =>
    readCases<Case>(`${set}.jsonl`).map((each, at) => ({
      ...each,
      place: `${set}:${at + 1}`,
      isHeldOut: at % 3 === 2,
    })),
  );

/** The cases with a true answer, in the order of a seeded digest. Held-out lines come before the rest. */
export const shuffledCases = (seed: string, heldOutFirst = true): Case[] =>
  allCases()
    .filter(({ holds }) => holds !== false)
    .map((each) => {
      const digest = createHash('sha256').update(`${seed} ${each.place}`).digest('hex');
      return { each, rank: `${Number(each.isHeldOut !== heldOutFirst)}${digest}` };
    })
    .sort((a, b) => (a.rank < b.rank ? -1 : 1))
    .map(({ each }) => each);

/** The first of these cases that the tutor declines. */
export async function declinedCases(count: number, cases: readonly Case[]): Promise<Case[]> {
  const picked: Case[] = [];
  for (const each of cases) {
    if (picked.length === count) break;
    await analyze(each.problem, { engine: 'builtin' }).catch((error) => error.code === 'declined' && picked.push(each));
  }
  return picked;
}

const OUTCOMES = ['right', 'wrong', 'declined', 'beyond the tutor', 'failed', 'waiting'] as const;

export interface Result {
  readonly place: string;
  readonly outcome: (typeof OUTCOMES)[number];
  readonly detail?: string;
  readonly requests: number;
  readonly tokens: number;
}

/** Reads one case with the model that is set up. A lesson that the model would write by itself does not count. */
export async function attempt({ place, problem, answer }: Case, options: AnalyzeOptions): Promise<Result> {
  const spent = { place, requests: 0, tokens: 0 };
  const planning = new AbortController();
  let faults = '';
  const onProgress = (event: ProgressEvent): void => {
    if (event.kind === 'usage')
      [spent.requests, spent.tokens] = [spent.requests + 1, spent.tokens + event.outputTokens];
    if (event.kind === 'log' && event.text.startsWith('Faults')) faults = event.text;
    if (event.kind === 'stage' && event.text.startsWith('Planning')) planning.abort();
  };
  const signal = AbortSignal.any([planning.signal, ...(options.signal ? [options.signal] : [])]);
  try {
    const spec = await analyze(problem, { ...options, cache: false, onProgress, signal });
    if (!spec.reading) return { ...spent, outcome: 'beyond the tutor', detail: 'It gave a plan.' };
    const values = spec.answer?.values ?? [];
    if (answer && !agree(values, answer)) return { ...spent, outcome: 'wrong', detail: `${values} for ${answer}` };
    return { ...spent, outcome: (await verify(spec)).status === 'proved' ? 'right' : 'failed' };
  } catch (thrown) {
    const { code, message } = asStepwiseError(thrown);
    if (code === 'cancelled')
      return { ...spent, outcome: planning.signal.aborted ? 'beyond the tutor' : 'waiting', detail: faults };
    const outcome = code === 'refuted' ? 'wrong' : /^(declined|not-maths)$/.test(code) ? 'declined' : 'failed';
    return { ...spent, outcome, detail: message };
  }
}

export function report(results: readonly Result[], isListed = false): void {
  for (const { place, outcome, detail } of isListed ? results : [])
    if (outcome !== 'right') console.log(`${outcome}: ${place}\n    ${detail ?? ''}`);
  const rowOf = (some: readonly Result[]) => ({
    cases: some.length,
    ...Object.fromEntries(OUTCOMES.map((name) => [name, some.filter(({ outcome }) => outcome === name).length])),
    'right at once': some.filter(({ outcome, requests }) => outcome === 'right' && requests === 1).length,
    'median tokens': median(some.filter(({ requests }) => requests > 0).map(({ tokens }) => tokens)),
  });
  const of = (kind: string): Result[] => results.filter(({ place }) => place.startsWith(kind));
  console.table({ stories: rowOf(of('stories')), geometry: rowOf(of('geometry')), all: rowOf(results) });
}
