// What a learner has done in a course, in a form short enough for `cmi.suspend_data`. It runs in the browser.
export interface Standing {
  /** The best percentage of its tasks. */
  readonly score: number;
  readonly isComplete: boolean;
}

export const KEY_LENGTH = 4;

/** Six characters for each lesson that was opened. It goes by key, so it outlasts a change to the course. */
export const written = (standings: ReadonlyMap<string, Standing>): string =>
  [...standings]
    .map(([key, { score, isComplete }]) => key + (2 * score + Number(isComplete)).toString(36).padStart(2, '0'))
    .join('');

export const standingsIn = (text: string): Map<string, Standing> =>
  new Map(
    (text.match(/[0-9a-z]{6}/g) ?? []).map((entry) => {
      const code = Number.parseInt(entry.slice(KEY_LENGTH), 36);
      return [entry.slice(0, KEY_LENGTH), { score: Math.min(100, code >> 1), isComplete: code % 2 === 1 }];
    }),
  );
