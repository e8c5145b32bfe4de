/** Runs of letters that the parser knows as one thing. */
const MATHS_WORDS = new Set(
  `sqrt cbrt root abs exp ln log sin cos tan sec csc cot asin acos atan arcsin arccos arctan sinh cosh tanh floor ceil
  pi alpha beta gamma delta theta lambda mu rho sigma phi omega`.split(/\s+/),
);
const FUNCTION_AT_END = /(?:sqrt|cbrt|abs|sin|cos|tan|log|ln|pi)$/;
const FUNCTION_AT_START = /^(?:sqrt|sin|cos|tan|log|ln|pi)(?=[a-z]$)/;

/** Words and units that could pass for products. */
const NEVER_PRODUCTS = new Set(
  `is of to in if it or on no so do go me we us up he hi ok oh the and for add are any all act ant art ago why try dry fly
  cry sky gym pls thx hmm lcm lcd gcf gcd hcf cm mm km kg ml ft yd lb lbs oz hr hrs yr yrs mph kph min mins sec nth mod avg
  dp sf vs etc off per`.split(/\s+/),
);
/** Products in `v = u + at` and `ax + by`, but words beside a space. */
const SHORT_WORDS = new Set(['at', 'by', 'an', 'as', 'am', 'be', 'my']);
const OPERATOR = /[-+*/=<>^()|{}×÷·≤≥±√]/;

function isProduct(run: string, before: string, after: string): boolean {
  const lower = run.toLowerCase();
  if (NEVER_PRODUCTS.has(lower) || run.length > 5) return false;
  if (/(?:1st|2nd|3rd|[04-9]th)$/.test(before + run)) return false;
  const isGlued = /[\d²³]$/.test(before) || /^[\^²³]/.test(after);
  if (SHORT_WORDS.has(lower)) {
    const neighbours = [before.trimEnd().at(-1), after.trimStart()[0]].filter((char) => char !== undefined);
    const follows = !/[\w)] +$/.test(before) && !/^ +(?:[\w(]|-\S)/.test(after);
    return follows && (isGlued || neighbours.some((char) => OPERATOR.test(char)));
  }
  if (run.length === 2 || (isGlued && run.length === 3 && !/[eio]/.test(lower))) return true;
  const ascends = [...lower].every((letter, at) => at === 0 || letter > (lower[at - 1] ?? ''));
  return (
    !/[aeiou]/.test(lower) ||
    (ascends && !/[aeiou]/.test(lower.slice(1))) ||
    'abcdef'.includes(lower) ||
    /^(?:[st]uv|uvw)/.test(lower)
  );
}

/** The words in `text` that are English and not maths. Parsing these would turn "cats" into c·a·t·s. */
export function englishIn(text: string): string[] {
  const words: string[] = [];
  for (const { 0: run, index } of text.matchAll(
    /\\[a-z]+|_\{\w+\}|_\w+|[a-zà-öø-ÿ]{2,}|[^\P{L}\p{Script=Latin}\p{Script=Greek}]+/giu,
  )) {
    if (/^[\\_]/.test(run) || MATHS_WORDS.has(run.toLowerCase())) continue;
    const [before, after] = [
      text.slice(Math.max(0, index - 4), index),
      text.slice(index + run.length, index + run.length + 4),
    ];
    const letters = run.replace(FUNCTION_AT_END, '').replace(FUNCTION_AT_START, '');
    const isMaths = /^[a-z]+$/i.test(run) && (letters.length < 2 || isProduct(letters, before, after));
    if (!isMaths) words.push(run);
  }
  // "a" and "I" are words where they stand between words or before a number, as in "a 5".
  for (const [word] of text.matchAll(/(?<=^|\s)[aAI](?= \d)/g)) words.push(word);
  return words;
}
