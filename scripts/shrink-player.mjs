// A player is part of every page, where each character counts, so it is shrunk further than a minifier goes.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { transform } from 'esbuild';
import { minify } from 'terser';

// Members of the players' own objects. None may be a key of a page's JSON, or a member that the browser reads.
const PRIVATE =
  /^(anchors|beside|check|drawAxes|drawGrid|fixed|gap|glide|graphs|inside|label|light|lit|measure|own|read|redraw|rivals|show|stroke|submitDraft|taken|time|traceCurve|views|write)$/;
const GLOBALS = 'addEventListener,Boolean,document,matchMedia,Math';

/** Spells out each much-used member only once: `a.textContent` becomes `a[b]`. */
async function shareNames(code, isRenamed) {
  const uses = new Map();
  for (const [, name] of code.matchAll(/\.([a-z]\w{3,})/g)) uses.set(name, (uses.get(name) ?? 0) + 1);
  const names = [...uses.keys()].filter(
    (name) => !isRenamed(name) && uses.get(name) * (name.length - 3) > name.length + 7,
  );
  // esbuild marks the true members, so that the same letters in a string are left alone.
  const marked = await transform(code, {
    mangleProps: new RegExp(`^(${names.join('|')})$`),
    mangleCache: Object.fromEntries(names.map((name) => [name, `MEMBER_${name}`])),
  });
  // Only its own wrapper is wanted, and not the bundler's too.
  const body = marked.code
    .replace(/^"use strict";\s*\(\(\) => \{|\}\)\(\);\s*$/g, '')
    .replace(/(\?\.)?\.?(MEMBER_\w+)/g, '$1[$2]');
  return `((${GLOBALS})=>{var ${names.map((name) => `MEMBER_${name}="${name}"`)};${body}})(${GLOBALS})`;
}

async function shrinkScript(script, name) {
  // A proof's data has keys of the kernel's choosing.
  const properties = !name.startsWith('proof') && { regex: PRIVATE, builtins: true };
  const shared = await shareNames(script, (member) => properties && PRIVATE.test(member));
  const { code } = await minify(shared, {
    ecma: 2020,
    // Rewriting properties would spell the shared names out again.
    compress: {
      passes: 2,
      unsafe_arrows: true,
      keep_fargs: false,
      pure_getters: true,
      properties: false,
    },
    mangle: { properties },
  });
  return code;
}

/** Gives one letter to each custom property that the style sheet both sets and uses. */
function shrinkStyle(style) {
  const names = [...new Set(style.match(/--[a-z]{2,}(?=:)/g))];
  return style.replace(/--[a-z]+/g, (name) =>
    names.includes(name) ? `--${String.fromCharCode(65 + names.indexOf(name))}` : name,
  );
}

export async function shrinkPlayer(name) {
  const file = join('dist', 'assets', name);
  const text = readFileSync(file, 'utf8');
  writeFileSync(file, name.endsWith('.css') ? shrinkStyle(text) : await shrinkScript(text, name));
}
