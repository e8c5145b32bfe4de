/** Other words for the colours that a page has. */
export const NEAREST_COLOR = new Map<unknown, string>(
  Object.entries({
    grey: 'gray silver',
    ink: 'black',
    green: 'teal lime olive',
    blue: 'cyan navy aqua turquoise',
    red: 'pink crimson maroon',
    purple: 'violet magenta indigo',
    yellow: 'gold',
    orange: 'brown amber coral',
  }).flatMap(([color, words]) => words.split(' ').map((word) => [word, color] as const)),
);

/** Each colour with the hue, in degrees, at which it ends. */
const HUES = Object.entries({ red: 15, orange: 45, yellow: 70, green: 175, blue: 255, purple: 325 });

function nearestToHex(digits: string): string {
  const pairs = (digits.length === 3 ? digits.replace(/./g, '$&$&') : digits).match(/../g) ?? [];
  const [r = 0, g = 0, b = 0] = pairs.map((pair) => Number.parseInt(pair, 16));
  if (Math.max(r, g, b) - Math.min(r, g, b) < 32) return r < 80 ? 'ink' : 'grey';
  const hue = ((Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b) * 180) / Math.PI + 360) % 360;
  return HUES.find(([, end]) => hue < end)?.[0] ?? 'red';
}

/** Our word for a colour written as in CSS. Any other word comes back in lower case, for the schema to judge. */
export function nearestColor(written: string): string {
  const word = written.trim().toLowerCase();
  if (/^#([\da-f]{3}){1,2}$/.test(word)) return nearestToHex(word.slice(1));
  const hue = word.replace(/^(light|dark|sky)[ -]?(?=.)/, '');
  return NEAREST_COLOR.get(hue) ?? hue;
}
