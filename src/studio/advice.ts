/** The commands give advice for a terminal. A teacher has the studio's fields instead. */
const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [/, or (?:write a MathSpec|use `stepwise batch`).*/g, '.'],
  [/^.*(?:built-in lessons.*:$|: stepwise open ).*\n?/gm, ''],
  [/\b([Ss])et GEMINI_API_KEY(?: or give --api-key)?/g, '$1upply a Gemini key'],
  [/GEMINI_API_KEY or --api-key/g, 'the Gemini key'],
  [/GEMINI_API_KEY set/g, 'a Gemini key'],
  [/\b([Gg])ive it with --image/g, '$1ive it on the Image tab'],
  [/Save the page from your browser and give it with --file/g, 'Copy the problem to the Text tab'],
  [/give it with --file/g, 'copy the problem to the Text tab'],
  [/Correct that text and type it/g, 'Correct the text under the picture'],
  [/Type the one you want/g, 'Put the one you want in the text field'],
  [/Copy the problem and give it as text/g, 'Copy the problem to the Text tab'],
  [/a web page, use: stepwise analyze .*/g, 'a web page, give its address on the URL tab.'],
  [/Try: stepwise analyze (".*")/g, 'Try $1.'],
  [/add --keep-html/g, 'press “Keep my edits”'],
  [/For a worksheet of several problems, use .*/g, 'Make one lesson for each problem.'],
  [/ docs\/\S+ lists [^.]*\./g, ''],
];

const TERMINAL =
  /(?:^|[ `"(])(?:--[a-z]{3,}|stepwise (?:analyze|generate|open|list|guide|read|batch|verify|mark)\b)|\b[A-Z]{3,}_[A-Z_]{3,}\b/;

/** What is left of a sentence without the clauses that only a terminal can follow. */
function withoutFlags(sentence: string): string {
  if (!TERMINAL.test(sentence)) return sentence;
  const clauses = sentence.split(/(?<=,) (?!which)/).filter((clause) => !TERMINAL.test(clause));
  const kept = clauses.join(' ').replace(/^(?:or|and) (.)/, (_, first: string) => first.toUpperCase());
  return /^(If|To|For)\b[^,]*,$/.test(kept) ? '' : kept.replace(/,$/, '.');
}

/** For a message that may quote the teacher's own text, none of which may go. */
export const inStudioWords = (text: string): string =>
  REWORDINGS.reduce((reworded, [terminal, studio]) => reworded.replace(terminal, studio), text).trim();

export const forTeacher = (text: string): string =>
  inStudioWords(text)
    .replace(/.+/g, (line) =>
      line
        .split(/(?<=\.) (?=[A-Z-])/)
        .map(withoutFlags)
        .filter(Boolean)
        .join(' '),
    )
    .trim();
