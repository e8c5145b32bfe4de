/** A run of capitals, unless it is the article, a roman numeral's "I", or the name of a reason. */
const POINTS =
  /(?<![A-Za-z])(?!(?:^|(?<=[.?:] ))A (?!and\b|is\b|lies\b)[a-z]|I [a-z]|(?:SSS|SAS|ASA|AAS|RHS|RTP)\b)[A-Z]+(?![A-Za-z])/g;

/** The text with its points given other letters, in the same alphabetical order. The centre O keeps its name. */
export function relettered(text: string, alphabet: (count: number) => readonly string[]): string {
  const own = [...new Set(text.match(POINTS)?.join('').replaceAll('O', ''))].sort();
  const fresh = alphabet(own.length);
  return text.replace(POINTS, (run) => [...run].map((letter) => fresh[own.indexOf(letter)] ?? letter).join(''));
}
