import { inWords } from './phrases.js';

const MOST_QUOTED = 8;
const shortened = (text: string): string => (text.length > 80 ? `${text.slice(0, 79)}…` : text);
const quoted = (words: readonly string[]): string =>
  inWords([
    ...words.slice(0, MOST_QUOTED).map((word) => `"${shortened(word)}"`),
    ...(words.length > MOST_QUOTED ? ['more'] : []),
  ]);

/** Why a request was not read, or not answered as asked. */
export const DECLINES = {
  hint: 'Reword the problem, as in "Solve 2x + 3 = 11". docs/tutor.md lists what the built-in tutor takes.',
  insteadOf: (request: string): string => `Try: ${request}`,
  /** What is left hanging when the words after it are taken away. */
  danglingWord: /(?:\s+(?:in|to|of|with|by|using|and|for|the|an?))+\s*[.?]?$/i,
  /** What is left where the noun after it is taken away. */
  strandedArticle: /\ban [^aeiouhx\d]|\b(?:the|an?) (?:of|and|that|is|with|in|for|to)\b/i,
  leadingJoint: /^and /i,
  tooLong: (most: number): string =>
    `The built-in tutor reads one problem of at most ${most.toLocaleString('en-US')} characters.`,
  tooLarge: (largest: string): string =>
    `The built-in tutor can do this with smaller numbers, but not with ${shortened(largest)}.`,
  tangled: 'This can be cut into phrases in too many ways for the built-in tutor to read it as one problem.',
  useBatch: 'For a worksheet of several problems, use "stepwise batch".',
  noProblem: 'The built-in tutor knows these words, but they do not add up to a problem that it can do.',
  unread: (words: readonly string[]): string => `The built-in tutor did not understand ${quoted(words)}.`,
  unknownStory: 'The built-in tutor cannot tell how the numbers in this story are related.',
  storyHint: 'Ask for the calculation or the equation that it comes to, as in "Solve 3x + 5 = 20".',
  noProof: 'This asks for a reason or a proof, and the built-in tutor has none for it.',
  proofHint: (text: string): string =>
    `${/=/.test(text) ? 'It proves identities' : 'Write the claim as an identity'}, as in "Prove that (a + b)^2 = a^2 + 2ab + b^2".`,
  notation: (fault: string): string => `The built-in tutor cannot read the maths. ${fault}`,
  unmetWords: (words: readonly string[]): string => `The built-in tutor can do this problem, but not ${quoted(words)}.`,
  unmet: (demands: readonly string[]): string =>
    `The built-in tutor can do this problem, but not with the ${inWords(demands)} asked for.`,
  rivals: (readings: readonly { title: string; maths: readonly string[]; answer: string }[]): string =>
    [
      'This can be read in more than one way, and the answers differ:',
      ...readings.map(
        ({ title, maths, answer }, at) =>
          `  ${at + 1}. ${title}${maths.length > 0 ? ` (${maths.join('; ')})` : ''}. That gives ${answer}.`,
      ),
    ].join('\n'),
  rivalsHint: 'Reword it so that only one reading is left. Brackets or a comma often do that.',
};
