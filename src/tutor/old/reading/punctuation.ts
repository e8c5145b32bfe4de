// Punctuation and labels that would otherwise be read as maths.

const hasUnknown = (text: string): boolean => /(?<![a-z'])[a-z](?![a-z'])(?! [a-z]{2})/i.test(text);

/** Markdown's emphasis, quotes and escapes, smileys, and a dash that only ends the instruction. */
export const withoutDecoration = (text: string): string =>
  text
    .replace(/ [:;]-?[()D]$/, '')
    .replace(/^> (?=.*[=<>a-z])/i, '')
    .replace(/^(\d{1,3})\\\. /, '$1. ')
    .replace(/(?<=[a-z]{2}:? )(\*\*?|["“])(?=\S)(.*?\S)(?:\1|”)(?=[.?]?$)/i, (whole, _, inside: string) =>
      /\d/.test(inside) ? inside : whole,
    )
    .replace(/ [-–—] ?(?=(?:thanks?|thx|please|pls|show)\b)/i, ' ')
    .replace(/(?<=^[^\n=]*\b(?:solve|simplify|factor\w*|expand|(?:for|find) [a-z])) ?[-–—] ?(?=\n)/i, ':')
    // A long dash is no minus sign in a text that has a shorter one.
    .replace(/(?<=^[^=]*\b(?:solve|simplify|factor\w*|expand|evaluate)) (?:--|—|–(?=.*[-−])|-(?= -.*$)) /i, ': ');

const LABEL_AFTER_INSTRUCTION =
  /(?<=^[a-z ]{4,}[:.] )(?:\d{1,3}\.|(?:\d{1,3}|[a-h])\)|(\(\d{1,2}\))) (?![-+*/=×÷] |[*/=×÷^])/i;
const NAMED_THEN_MATHS = /(?<=^(?:find|what is) ([a-z])) (?=(?:-\S|\().*[=<>≤≥])(?=.*(?<![a-z])\1(?![a-z]))/i;
const EXCLAIMED = /^((?=[^!]*[=<>≤≥]|expand|factor)[^!]*[\d)])!+$/i;

/** Settles what could be maths or not, with a notice wherever that is a guess. */
export function withPunctuationSettled(written: string, notices: string[]): string {
  const noting = (notice: string, replacement: string): string => {
    notices.push(notice);
    return replacement;
  };
  const text = written.replace(LABEL_AFTER_INSTRUCTION, (label: string, inBrackets?: string) => {
    const rest = written.slice(written.indexOf(label) + label.length);
    if (!inBrackets) return /\d\. /.test(rest) ? label : '';
    return hasUnknown(rest) && !rest.startsWith('(')
      ? noting(`${inBrackets} is read as the number of the question.`, '')
      : label;
  });
  if (!hasUnknown(text)) return text;
  const [factor] = /(?<=^|: )\(\d{1,2}\)(?= \()/.exec(text) ?? [];
  if (factor) notices.push(`${factor} is read as a factor, and not as the number of the question.`);
  return text
    .replace(NAMED_THEN_MATHS, (_, letter: string) =>
      noting(`The first ${letter} is read as the letter to find.`, ': '),
    )
    .replace(EXCLAIMED, (_, statement: string) =>
      noting('The ! is read as punctuation, not as a factorial.', statement),
    );
}
