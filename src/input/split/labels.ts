/** The number or letter in front of an exercise. Labels of one style stand at one level. */
export interface Label {
  name: string;
  style: 'number' | 'lower' | 'upper' | 'roman' | 'dotted';
  rest: string;
}

const ROMAN = ['i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix', 'x', 'xi', 'xii', 'xiii', 'xiv', 'xv'];
const NAME = String.raw`\d{1,5}|[a-zA-Z]|[ivx]{2,4}`;
const LEADING = new RegExp(
  [
    String.raw`(?:Problem|Question|Exercise|Example|Task|Ex\.?|Q\.?|No\.|#) ?#?(\d+(?:\.\d+)*[a-z]?)(?:[.:)](?!\d)|$|(?=\s+[A-Z(]))`,
    // "(2) - (5)" and "(x) = 3" are maths, but in "(a) -3" the sign belongs to the number.
    String.raw`\((${NAME})\)(?=$|\s+(?![-+] |[*/=×÷^])|[A-Z][a-z])`,
    String.raw`(${NAME})(?:\.\)|[.)])(?=$|\s|[A-Z][a-z])`,
    String.raw`(\d+(?:\.\d+)+)[.)](?=\s)`,
    String.raw`(\d{1,3})\)`,
    '([ⓐ-ⓩ①-⑳])',
  ]
    .map((form) => `^${form}`)
    .join('|'),
);

export function labelName(style: 'number' | 'lower' | 'upper' | 'roman', count: number): string {
  if (style === 'number') return String(count);
  if (style === 'roman') return ROMAN[count - 1] ?? String(count);
  const letter = String.fromCharCode(97 + ((count + 25) % 26)).repeat(Math.max(1, Math.ceil(count / 26)));
  return style === 'upper' ? letter.toUpperCase() : letter;
}

function successor({ name, style }: Pick<Label, 'name' | 'style'>): string {
  if (style === 'number') return String(Number(name) + 1);
  return style === 'roman' ? (ROMAN[ROMAN.indexOf(name) + 1] ?? '') : String.fromCharCode(name.charCodeAt(0) + 1);
}

/** The label that `text` starts with. `lastLetter` tells (i) after (h) from the Roman one. */
export function leadingLabel(text: string, lastLetter = ''): Label | undefined {
  const match = LEADING.exec(text);
  const name = match?.slice(1).find(Boolean)?.normalize('NFKC');
  if (!match || !name) return undefined;
  const rest = text.slice(match[0].length).trim();
  if (/^\d/.test(name)) return { name, rest, style: name.includes('.') ? 'dotted' : 'number' };
  if (/^[A-Z]/.test(name)) return { name, rest, style: 'upper' };
  const isLetter = name.length === 1 && (!'ivx'.includes(name) || name.charCodeAt(0) === lastLetter.charCodeAt(0) + 1);
  return { name, rest, style: isLetter ? 'lower' : 'roman' };
}

const isBalanced = (text: string): boolean => text.split('(').length <= text.split(')').length;

/** Where the next label on the same line starts, or -1. */
function nextLabelAt(text: string): number {
  const own = leadingLabel(text, 'h');
  const from = own ? text.length - own.rest.length : 0;
  const hasParts = /(\s|^)\(?a\)\s.*\s\(?b\)\s|\sa\.\s.*\sb\.\s/s.test(text);
  for (const gap of text.matchAll(/\s+|(?<=\S)(?=[ⓐ-ⓩ])/g)) {
    const at = gap.index + gap[0].length;
    const label = at >= from && at > 0 ? leadingLabel(text.slice(at), own?.name) : undefined;
    const before = text.slice(from, gap.index);
    if (
      !label ||
      !isBalanced(before) ||
      (/\b(parts?|in|from|and|see|equation)$/i.test(before) &&
        !/[\t\n]/.test(gap[0]) &&
        label.name !== (own && successor(own)))
    )
      continue;
    if (/[ⓐ-ⓩ]/.test(text.charAt(at))) return at;
    if (/[-+*/=×÷^]$/.test(before) && !/[\t\n]/.test(gap[0]) && label.style === 'number') continue;
    if (label.rest === '') continue;
    if (/[\t\n]/.test(gap[0]) && (own || gap[0] === '\n' || label.name === 'a')) return at;
    if (label.name === 'a' && hasParts) return at;
    // After one space, "2." may end a sentence and "(2)" may be a factor.
    const isPlain = label.style !== 'number' || /^\d+\)/.test(text.slice(at)) || !/[a-z]{3}/i.test(text);
    if (own && before !== '' && label.name === successor(own) && isPlain && !/^\(\d/.test(text.slice(at))) return at;
  }
  return -1;
}

/** Cuts a line that holds several labelled exercises or parts in front of each label. */
export function cutAtLabels(text: string): string[] {
  const pieces: string[] = [];
  let rest = text;
  for (let at = nextLabelAt(rest); at > 0; at = nextLabelAt(rest)) {
    pieces.push(rest.slice(0, at).trim());
    rest = rest.slice(at);
  }
  return [...pieces, rest];
}
