import { readMarkup } from '../formats/markup.js';
import { formulaOf } from '../formats/markup-inline.js';
import { parseMarkup, tagsOf } from '../formats/markup-tree.js';
import type { Part } from '../model.js';
import { documentText, firstHeading } from '../split/flatten.js';
import { asks, hasFormula } from '../split/wording.js';

const FORMULAS =
  '.mwe-math-element, .katex, mjx-container, .MathJax, .MathJax_Preview, .MathJax_Display, math, script, img, .frac, .sfrac, .fraction, .intbl';
const CHROME =
  'nav, footer, aside, [role="navigation"], [role="banner"], [role="contentinfo"], .mw-editsection, #comments';

const formulaCount = (parts: Part[]): number => documentText({ parts }).split('\n').filter(hasFormula).length;

/** The title and the main text of a page, without menus and advertisements. */
export async function readArticle(html: string): Promise<{ title: string; question?: string; parts: Part[] }> {
  const [{ parseHTML }, { Readability }] = await Promise.all([import('linkedom'), import('@mozilla/readability')]);
  const { document } = parseHTML(
    /<body[\s>]/i.test(html) && /<html[\s>]/i.test(html)
      ? html
      : `<html><body>${html.replace(/<\/?(html|body|!doctype)[^>]*>/gi, '')}</body></html>`,
  );
  const title =
    (document.querySelector('h1') ?? document.querySelector('title'))?.textContent?.replace(/\s+/g, ' ').trim() ?? '';
  // Readability drops scripts and hidden nodes, which is where the formulas' sources are. They become text first.
  for (const element of document.querySelectorAll(FORMULAS)) {
    const [tag] = element.isConnected ? tagsOf(parseMarkup(element.outerHTML, false)) : [];
    const formula = tag && formulaOf(tag);
    if (formula !== undefined) element.replaceWith(document.createTextNode(formula));
  }
  const headline = firstHeading({ parts: readMarkup(document.querySelector('h1')?.outerHTML ?? '', 'html') });
  const isQuestion =
    headline && !headline.doubt && !headline.figure && asks(headline.text) && hasFormula(headline.text);
  for (const element of document.querySelectorAll(`${CHROME}, title`)) element.remove();
  const whole = readMarkup((document.querySelector('main, [role="main"]') ?? document.body).innerHTML, 'html');
  const article = readMarkup(new Readability(document).parse()?.content ?? '', 'html');
  // It also takes a list of short exercises for clutter.
  const parts = article.length > 0 && formulaCount(article) >= formulaCount(whole) * 0.9 ? article : whole;
  return { title, question: isQuestion ? headline.text : undefined, parts };
}
