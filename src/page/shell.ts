// What every lesson page has round its own content: the player, its policy, the figure's frame and the buttons.

import { deflateRawSync } from 'node:zlib';
import type { MathSpec } from '../spec/schema.js';
import { policyHash } from '../support/hashes.js';
import { readAsset } from '../support/package-files.js';
import { escapeHtml } from '../support/text.js';
import { scriptJson, specScript } from './embedded.js';
import { heading } from './heading.js';
import { WORDS } from './words.js';

interface Player {
  readonly script: string;
  readonly style: string;
  /** The hashes by which the page's policy allows them. */
  readonly scriptHash: string;
  readonly styleHash: string;
}

/** What MCP clients take. */
const LONGEST_PAGE = 50_000;

const players = new Map<string, Player>();

function playerNamed(name: string): Player {
  const known = players.get(name);
  if (known) return known;
  const [script, style] = [readAsset(`${name}.js`).trim(), readAsset(`${name.replace('graphing-', '')}.css`).trim()];
  const player = { script, style, scriptHash: policyHash(script), styleHash: policyHash(style) };
  players.set(name, player);
  return player;
}

function writeFigure(hasMotion: boolean): string {
  const scrubber = `<div id=scrub${hasMotion ? '' : ' hidden'}><button>↻ ${WORDS.replay}</button><input type=range aria-label="${WORDS.scrub}"></div>`;
  return `<figure><div id=sheet><svg class=drawing role=img></svg></div><div id=sliders>${scrubber}</div></figure>`;
}

function writeNavigation(total: number): string {
  const range = `aria-valuemin=${total > 1 ? 1 : 0} aria-valuemax=${total} aria-valuenow=1`;
  const progress = `<div role="progressbar" aria-label="${WORDS.progress}" ${range}>${'<i></i>'.repeat(total)}</div>`;
  const count = `<small id=count>${WORDS.stepOf('<b>1</b>', total)}</small>`;
  return `<nav aria-label="${WORDS.steps}"><button>${WORDS.previous}</button><div>${count}${progress}</div><button id=next>${WORDS.next}</button></nav>`;
}

export const writeNotices = ({ notices = [] }: MathSpec): string =>
  notices.length > 0 ? `<p class=notice>${escapeHtml(notices.join(' '))}</p>` : '';

export interface Content {
  readonly player: 'player' | 'graphing-player' | 'proof-player';
  readonly header: string;
  /** One section for each of the `steps`, and anything that they share. */
  readonly article: string;
  readonly steps: number;
  readonly footer: string;
  readonly hasMotion: boolean;
  readonly program: object;
}

function pageWith(
  spec: MathSpec,
  content: Content,
  scripts: readonly string[],
  hashes: string,
  isStyled = true,
): string {
  const player = playerNamed(content.player);
  const policy = `default-src 'none';script-src ${hashes};style-src ${player.styleHash};img-src data:;base-uri 'none';form-action 'none'`;
  return [
    '<!DOCTYPE html>',
    `<html lang="${WORDS.language}"${spec.theme?.mode ? ` data-mode=${spec.theme.mode}` : ''}><head><meta charset="utf-8">`,
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    '<meta name="viewport" content="width=device-width,initial-scale=1"><link rel=icon href="data:,">',
    `<title>${heading(spec.conceptTitle)}</title>`,
    `${isStyled ? `<style>${player.style}</style>` : ''}</head>`,
    `<body>${content.header}<main>${writeFigure(content.hasMotion)}<article aria-live=polite>`,
    content.article,
    `</article></main>${content.footer}${writeNavigation(content.steps)}`,
    specScript(spec),
    `${scripts.join('\n')}</body></html>\n`,
  ].join('\n');
}

/** The steps with only their headings. */
const outlineOf = (article: string): string => article.replace(/(<\/h2>).*?(?=<\/section>)/gs, '$1');

/**
 * A page is plain text if that is under the limit. Otherwise its program and player are deflated, and if need be its
 * steps and style too. One that is too long even so stays plain.
 */
export function writePage(spec: MathSpec, content: Content): string {
  const { script, scriptHash, style } = playerNamed(content.player);
  const program = scriptJson(content.program);
  const plain = pageWith(
    spec,
    content,
    [`<script type="application/json" id=program>${program}</script>`, `<script>${script}</script>`],
    scriptHash,
  );
  if (plain.length < LONGEST_PAGE) return plain;
  const unpack = readAsset('unpack.js').trim();
  const packing = (shown: Content, ...more: string[]): string | undefined => {
    const packed = deflateRawSync([program, script, ...more].join('\0'), { level: 9 }).toString('base64');
    const scripts = [`<script type="application/json" id=packed>${packed}</script>`, `<script>${unpack}</script>`];
    const page = pageWith(spec, shown, scripts, `${policyHash(unpack)} ${scriptHash}`, more.length === 0);
    return page.length < LONGEST_PAGE ? page : undefined;
  };
  // As in any HTML, a null character in the text is dropped.
  const steps = content.article.replaceAll('\0', '');
  const showing = (article: string): string | undefined => packing({ ...content, article }, style, steps);
  return packing(content) ?? showing(outlineOf(steps)) ?? showing('') ?? plain;
}
