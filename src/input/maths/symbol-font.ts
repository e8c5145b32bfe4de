import { doubtful } from '../blocks.js';

/** What the Symbol font draws for each character that it does not draw as usual. */
const DRAWN = new Map(
  [
    ['abcdefghiklmnopqrstuwxyz', 'αβχδεφγηικλμνοπθρστυωξψζ'],
    ['DFGLPQSW@^\\', 'ΔΦΓΛΠΘΣΩ≅⊥∴'],
    ['\xA2\xA3\xA4\xA5\xAE\xB2\xB3\xB4\xB5\xB7\xB8\xB9\xBA\xBB\xBC', '′≤/∞→″≥×∝•÷≠≡≈…'],
    ['\xC6\xC7\xC8\xCE\xCF\xD0\xD6\xD7\xDB\xDE', '∅∩∪∈∉∠√*⇔⇒'],
  ].flatMap(([typed = '', drawn = '']) => [...typed].map((character, at) => [character, drawn.charAt(at)] as const)),
);
const AS_USUAL = /[\s\d!#%&()*+,\-./:;<=>?[\]_{|}~°±÷ABEHIKMNOTZ\u0100-\uEFFF\uF100-\uFFFF]/;
const UNKNOWN = doubtful('a symbol could not be read');

/** Text as its font draws it. Word stores a symbol font's characters as Latin ones, or moved up to U+F000. */
export function asDrawn(text: string, font = ''): string {
  if (/^(wingdings|webdings|mt extra|zapf ?dingbats|euclid (extra|math))/i.test(font))
    return text.replace(/[!-\xFF\uF000-\uF0FF]/g, UNKNOWN);
  if (!/^(euclid |standard )?symbol(mt|s l| ?ps)?$/i.test(font)) return text;
  return text.replace(/./gs, (stored) => {
    const character = /[\uF000-\uF0FF]/.test(stored) ? String.fromCharCode(stored.charCodeAt(0) - 0xf000) : stored;
    return DRAWN.get(character) ?? (AS_USUAL.test(character) ? character : UNKNOWN);
  });
}
