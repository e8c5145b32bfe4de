/** The commands give advice for a terminal. A teacher has the studio's fields instead. */
const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [/, or (?:write a MathSpec|use `stepwise batch`).*/g, '.'],
  [/^.*(?:built-in lessons.*:$|stepwise (?:open|analyze) ).*\n?/gm, ''],
  [/\b([Ss])et GEMINI_API_KEY(?: or give --api-key)?/g, '$1upply a Gemini key'],
  [/ docs\/\S+ lists [^.]*\./g, ''],
  [/GEMINI_API_KEY set/g, 'a Gemini key'],
];

export const forTeacher = (text: string): string =>
  REWORDINGS.reduce((reworded, [terminal, studio]) => reworded.replace(terminal, studio), text).trim();
