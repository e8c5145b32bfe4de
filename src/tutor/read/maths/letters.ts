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
  dp sf vs etc off per mpg int`.split(/\s+/),
);
/** Products in `v = u + at` and `ax + by`, but words beside a space. */
const SHORT_WORDS = new Set(['at', 'by', 'an', 'as', 'am', 'be', 'my']);
const OPERATOR = /[-+*/=<>^()|{}×÷·≤≥±√]/;

function isProduct(run: string, before: string, after: string): boolean {
  const lower = run.toLowerCase();
  if (NEVER_PRODUCTS.has(lower) || run.length > 5) return false;
  if (/(?:1st|2nd|3rd|[04-9]th)$/.test(before + run)) return false;
  const isName = /^[A-Z][a-z]*[aeiouy][a-z]*$|^[AEIOU][a-z]+$/.test(run);
  if (isName && !/[-+*/=<>^(\d] ?$/.test(before) && !/^ ?[-+*/=<>^²³]/.test(after)) return false;
  const isGlued = /[\d²³]$/.test(before) || /^[\^²³]/.test(after);
  if (SHORT_WORDS.has(lower)) {
    if (/[+*/=] ?$/.test(before) && !/^ \d/.test(after)) return true;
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

/** Whether a run of letters at this place in the text could be maths. Parsing "cats" would give c·a·t·s. */
export function isMathsLetters(run: string, at: number, text: string): boolean {
  if (run.toLowerCase() === 'root') return text[at + run.length] === '(';
  if (MATHS_WORDS.has(run.toLowerCase()) || /^\p{Script=Greek}[a-z]?$|^[a-z]$/iu.test(run)) return true;
  if (!/^[a-zα-ωⁿˣ]+$/i.test(run)) return false;
  const [before, after] = [text.slice(Math.max(0, at - 4), at), text.slice(at + run.length, at + run.length + 4)];
  const letters = run.replace(FUNCTION_AT_END, '').replace(FUNCTION_AT_START, '');
  return letters.length < 2 || /_\{?$/.test(before) || isProduct(letters, before, after);
}
