import type { Token } from 'markdown-it';
import type { Format, Run } from '../model.js';
import { withColumnGaps } from '../office/typed.js';
import { formatOf, inlineRuns, pictureAt } from './markup-inline.js';
import { parseMarkup, tagsOf } from './markup-tree.js';

/** `a<b and c>d` looks like a tag too. */
const TAG =
  /^<\/?(b|i|u|s|p|a|em|strong|span|div|center|details|summary|font|sup|sub|del|ins|mark|br|img|input)(\s+[\w-]+=[^<>]*)?\s*\/?>$|^<!--/;

/** An asterisk between operands is a product, though Markdown takes a pair of them for emphasis. */
function productSigns(tokens: readonly Token[]): Set<Token> {
  const signs = new Set<Token>();
  const opened: number[] = [];
  for (const [at, token] of tokens.entries()) {
    if (/^(em|strong)_open$/.test(token.type)) opened.push(at);
    const from = /^(em|strong)_close$/.test(token.type) ? opened.pop() : undefined;
    if (from === undefined) continue;
    const [before, inside, after] = [from - 1, from + 1, at + 1].map((index) => tokens[index]?.content ?? '');
    const isVariable =
      at === from + 2 &&
      /^[a-zA-Z]$/.test(inside ?? '') &&
      !/[A-Za-z)]$/.test(before ?? '') &&
      !/^[\w(]/.test(after ?? '');
    if (token.markup.startsWith('*') && !isVariable && (/[\w)]$/.test(before ?? '') || /^[\w(]/.test(after ?? '')))
      signs.add(token).add(tokens[from] as Token);
  }
  return signs;
}

/** Pandoc's `x^2^`. */
const withRaised = (text: string, format: Format): Run[] =>
  text.split(/(?<=[\w)])\^(-?\w+(?=\^(?!\w))|[-−]\d+)\^/).map((piece, at) => ({
    ...format,
    text: withColumnGaps(piece).replaceAll('\u2003', '\t'),
    ...(at % 2 === 1 && { shift: 'raised' as const }),
  }));

/** The lines of a paragraph or a cell, each as runs. */
export function inlineLines(tokens: readonly Token[]): Run[][] {
  const lines: Run[][] = [[]];
  const formats: Format[] = [{}];
  const signs = productSigns(tokens);
  const links: string[] = [];
  for (const [at, token] of tokens.entries()) {
    const format = formats.at(-1) ?? {};
    const write = (text: string): unknown => lines.at(-1)?.push(...withRaised(text, format));
    const [tag] =
      token.type === 'html_inline' && TAG.test(token.content) ? tagsOf(parseMarkup(token.content, false)) : [];
    if (/break$/.test(token.type)) lines.push([]);
    else if (signs.has(token)) write(token.markup);
    else if (token.type === 'image') lines.at(-1)?.push(pictureAt(String(token.attrGet('src'))));
    else if (token.type === 's_open') formats.push({ ...format, hidden: true });
    else if (token.type === 'link_open') {
      // [x + 1](x - 2) is a product.
      const address = decodeURI(String(token.attrGet('href')));
      const isLink = /^(\w+:|[#./]|[\w-]+\.[a-z])/i.test(address) || /[a-z]{4}/i.test(tokens[at + 1]?.content ?? '');
      links.push(isLink ? '' : `](${address})`);
      write(isLink ? '' : '[');
    } else if (token.type === 'link_close') write(links.pop() ?? '');
    else if (tag && /^(br|img|input)$/.test(tag.name)) lines.at(-1)?.push(...inlineRuns(tag));
    else if (tag) formats.push({ ...format, ...formatOf(tag) });
    else if (token.type === 's_close' || (token.type === 'html_inline' && TAG.test(token.content))) {
      if (formats.length > 1 && !token.content.startsWith('<!--')) formats.pop();
    } else write(token.content);
  }
  return lines;
}
