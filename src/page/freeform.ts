import type { MathSpec } from '../spec/schema.js';
import { escapeHtml } from '../support/text.js';
import { specScript } from './embedded.js';

/** The `author` of a spec whose page is the HTML that Gemini wrote for it. */
export const FREEFORM_AUTHOR = 'gemini-freeform';

// The frame inherits this policy, so its scripts run but can reach nothing.
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data: blob:; font-src data:; " +
  "base-uri 'none'; form-action 'none'";
const STYLE =
  'html,body{height:100%;margin:0}body{display:flex;flex-direction:column}' +
  'header{padding:.5rem 1rem;background:#fff3cd;color:#4a3700;font:15px/1.4 system-ui,sans-serif}' +
  'h1{display:inline;font-size:inherit}main{flex:1;display:flex}iframe{flex:1;min-width:0;border:0}';
const FRAME = '<iframe id="unverified" sandbox="allow-scripts"';

// An HTML parser would turn a raw carriage return into a line feed.
const asAttribute = (code: string): string => code.replace(/[&"<\r\0]/g, (char) => `&#${char.charCodeAt(0)};`);

/** A page around HTML that stepwise did not compile: labelled as not verified, and cut off from the network. */
export function wrapUnverified(code: string, spec: MathSpec): string {
  const title = escapeHtml(spec.conceptTitle);
  const loadsFromWeb = /<(?:script|link)\b[^>]{0,500}\b(?:src|href)=["']?(?:https?:)?\/\//i.test(code);
  const warning = loadsFromWeb ? ' It asks for files from the web, which are blocked, so parts may be missing.' : '';
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width,initial-scale=1"><title>${title} (not verified)</title>
<style>${STYLE}</style>${specScript(spec)}</head>
<body><header><h1>Not verified.</h1> The maths on this page has not been checked.${warning}</header>
<main>${FRAME} srcdoc="${asAttribute(code)}" title="${title}"></iframe></main></body></html>
`;
}

/** The HTML that `wrapUnverified` was given, byte for byte. */
export function unverifiedCode(page: string): string | undefined {
  const opening = `${FRAME} srcdoc="`;
  const start = page.indexOf(opening);
  if (start < 0) return undefined;
  const escaped = page.slice(start + opening.length, page.indexOf('"', start + opening.length));
  return escaped.replace(/&#(\d+);/g, (_, code: string) => String.fromCharCode(Number(code)));
}
