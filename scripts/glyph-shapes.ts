// Rewrites src/input/ink/shape-table.ts from the fonts named here, which must be installed.
import { writeFileSync } from 'node:fs';
import { painted } from '../src/input/ink/bitmap.js';
import { findMarks, merged } from '../src/input/ink/marks.js';
import { encodeShape } from '../src/input/ink/shapes.js';
import { packagePath } from '../src/support/package-files.js';
import { launchBrowser } from '../test/browser/launch.js';

const LOWER = 'abcdefghijklmnopqrstuvwxyz';
const UPRIGHT = `0123456789${LOWER}ABCDEFGHIJKLMNPQRTUY|[]?$/×π≤≥≠`;
const FAMILIES = [
  'Nimbus Sans',
  'Liberation Sans',
  'Liberation Serif',
  'DejaVu Sans',
  'DejaVu Serif',
  'Latin Modern Roman',
];
const FACES = [
  ...FAMILIES.map((family) => [`64px "${family}"`, UPRIGHT]),
  ...['Liberation Sans', 'Liberation Serif', 'Latin Modern Roman'].map((family) => [`italic 64px "${family}"`, LOWER]),
  ...['Liberation Sans', 'Liberation Serif'].map((family) => [`bold 64px "${family}"`, '0123456789abnxyz']),
  ...['Latin Modern Math', 'DejaVu Math TeX Gyre'].map((family) => [`64px "${family}"`, '𝑎𝑏𝑐𝑑𝑓𝑔𝑘𝑚𝑛𝑝𝑞𝑟𝑠𝑡𝑢𝑣𝑤𝑥𝑦𝑧𝜋≤≥']),
];

const browser = await launchBrowser();
const page = await browser.newPage();
const rows: string[] = [];
for (const [font = '', characters = ''] of FACES) {
  for (const character of characters) {
    const alpha = await page.evaluate(
      ([font = '', character = '']) => {
        const context = new OffscreenCanvas(100, 100).getContext('2d') as OffscreenCanvasRenderingContext2D;
        context.font = font;
        context.fillText(character, 20, 70);
        return btoa(String.fromCharCode(...context.getImageData(0, 0, 100, 100).data.filter((_, at) => at % 4 === 3)));
      },
      [font, character],
    );
    const bytes = Buffer.from(alpha, 'base64');
    const ink = painted(100, 100, (x, y) => (bytes[y * 100 + x] ?? 0) / 255);
    rows.push(character.normalize('NFKC') + encodeShape(merged(findMarks(ink, 2, 0.3))));
  }
}
await browser.close();
const head = '// Written by scripts/glyph-shapes.ts. Each row is a character, then its shape in one typeface.';
writeFileSync(
  packagePath('src', 'input', 'ink', 'shape-table.ts'),
  `${head}\nexport const SHAPE_TABLE: string = \`${rows.join('\n')}\`;\n`,
);
