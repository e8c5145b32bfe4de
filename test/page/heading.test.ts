import { expect, test } from 'vitest';
import { heading } from '../../src/page/heading.js';

test.each([
  ['Why $(a+b)^2$ is larger', 'Why (a + b)² is larger'],
  [String.raw`The area is \(\pi r^2\)`, 'The area is πr²'],
  ['Add $5+$7, or $5 and $8', 'Add $5+$7, or $5 and $8'],
  ['$x <$ </h1>', '$x &lt;$ &lt;/h1&gt;'],
])('the title %s shows as %s', (title, shown) => expect(heading(title)).toBe(shown));
