import type { Token } from './tokens.js';

/** One part of a request, with the words that all the parts share put round it. */
export interface Part {
  readonly label: string;
  readonly tokens: readonly Token[];
}

interface Label {
  readonly name: string;
  readonly from: number;
  readonly to: number;
}

const SERIES = ['a b c d e f g h', 'i ii iii iv v vi'].map((names) => names.split(' '));

/** How many tokens from here are the label `ⓐ`, `(a)` or `a)`. */
function labelLength(tokens: readonly Token[], at: number, name: string): number {
  const [first, second, third, fourth] = tokens.slice(at, at + 4);
  if (!first) return 0;
  if (/^[ⓐ-ⓗ]$/.test(first.text)) return first.text.normalize('NFKC') === name ? 1 : 0;
  if (at > 0 && first.gap === '') return 0;
  const goesOn = (next: Token | undefined): boolean =>
    next !== undefined && next.gap !== '' && !/^[+*/=×÷^]$/.test(next.text);
  if (first.text === '(' && second?.written === name && third?.text === ')' && goesOn(fourth)) return 3;
  const isClosing =
    tokens.slice(0, at).reduce((depth, { text }) => Math.max(0, depth + +(text === '(') - +(text === ')')), 0) > 0;
  return first.written === name && second?.text === ')' && goesOn(third) && !isClosing ? 2 : 0;
}

function labelsIn(tokens: readonly Token[], names: readonly string[]): Label[] {
  const labels: Label[] = [];
  for (let at = 0; at < tokens.length && labels.length < names.length; at++) {
    const name = names[labels.length] as string;
    const length =
      /^[(ⓐ-ⓗ]$/.test(tokens[at]?.text ?? '') || tokens[at]?.text === name ? labelLength(tokens, at, name) : 0;
    if (length > 0) labels.push({ name, from: at, to: at + length });
  }
  return labels;
}

const isStop = ({ text }: Token): boolean => /^[.:?]$/.test(text);

function withoutJoint(tokens: readonly Token[]): readonly Token[] {
  const last = tokens.findLastIndex(({ text }) => !/^(?:and|then|[,;])$/.test(text));
  return tokens.slice(0, last + 1);
}

/** The ways to cut a request with parts (a), (b), (c) into one request for each, the likeliest first. */
export function waysToPart(tokens: readonly Token[]): Part[][] {
  const labels = SERIES.map((names) => labelsIn(tokens, names)).find((found) => found.length > 1);
  if (!labels) return [];
  const head = tokens.slice(0, labels[0]?.from);
  const bodies = labels.map(({ to }, at) =>
    withoutJoint(tokens.slice(to, labels[at + 1]?.from)).map((token, place) =>
      place > 0 ? token : { ...token, gap: '\n' as const },
    ),
  );
  const last = bodies.at(-1) ?? [];
  const cut = (tailFrom: number): Part[] =>
    labels.map(({ name }, at) => ({
      label: name,
      tokens: [...head, ...(at === labels.length - 1 ? last : [...(bodies[at] ?? []), ...last.slice(tailFrom)])],
    }));
  // What follows the sentence that the last part ends belongs to all of them, if the others end no sentence.
  const stop = last.findIndex(isStop);
  const hasTail = stop >= 0 && stop < last.length - 1;
  const isOneSentence = bodies.slice(0, -1).every((body) => !body.slice(0, -1).some(isStop));
  const ways = hasTail ? [cut(stop), cut(last.length)] : [cut(last.length)];
  return isOneSentence ? ways : ways.toReversed();
}
