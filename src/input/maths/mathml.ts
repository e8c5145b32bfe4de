import { boxed, doubtful } from '../blocks.js';
import { findTag, type Tag, tagsOf, textOf } from '../formats/markup-tree.js';
import {
  finishMaths,
  formulaInText,
  fraction,
  overline,
  root,
  stack,
  subscript,
  superscript,
  underlined,
} from './notation.js';
import { texFormula } from './tex.js';

const CONTAINERS = /^(math|mrow|mstyle|mpadded|mtd|merror)$/;

/** A script's base. One that the markup groups but does not bracket is left as it is printed. */
const base = (text: string): string => text.trimEnd();

function accented(under: string, over: string): string {
  const mark = over.trim();
  if (/^([¯‾_―—–-]|\u0304|\u0305)+$/.test(mark)) return overline(under);
  if (mark === '' || mark === '?' || /^(→|↔|\u20D7)$/.test(mark)) return under;
  return under + doubtful('a mark over or under a symbol was not read');
}

function convert(tag: Tag): string {
  const children = tagsOf(tag);
  const parts = (): string[] => children.map(convert);
  const content = textOf(tag);
  if (CONTAINERS.test(tag.name)) return children.length > 0 ? parts().join('') : content.trim();
  switch (tag.name) {
    case 'mi':
      return /^(sin|cos|tan|sec|csc|cot|log|ln|exp)$/.test(content.trim()) ? ` ${content.trim()} ` : content.trim();
    case 'mn':
      return content.trim();
    case 'mo':
      return content.trim() === '\u2064' ? ' ' : content.trim() === ',' ? '\uFDD8' : content.trim();
    case 'mtext':
    case 'ms':
      return /\p{L}{2}/u.test(content) ? ` ${content} ` : content;
    case 'mspace':
      return ' ';
    case 'mphantom':
    case 'none':
    case 'maligngroup':
    case 'malignmark':
      return '';
    case 'semantics':
    case 'maction':
      return children[0] ? convert(children[0]) : '';
    case 'msqrt':
      return root(parts().join(''));
    case 'mtable':
      return stack(children.map((row) => tagsOf(row).map((cell) => commas(convert(cell)))));
    case 'mfenced': {
      const separator = tag.attributes.get('separators') ?? ', ';
      return `${tag.attributes.get('open') ?? '('}${parts().join(separator)}${tag.attributes.get('close') ?? ')'}`;
    }
    case 'menclose': {
      const notation = tag.attributes.get('notation') ?? 'longdiv';
      if (notation === 'bottom') return underlined(parts().join(''));
      if (notation === 'top') return overline(parts().join(''));
      if (/box|circle/.test(notation)) return boxed(parts().join(''));
      return parts().join('') + doubtful(`the notation ${notation} was not read`);
    }
  }
  const [first = '', second = '', third = ''] = parts();
  switch (tag.name) {
    case 'mfrac':
      if (!/^0(\.0+)?[a-z]*$/.test(tag.attributes.get('linethickness') ?? '')) return fraction(first, second);
      return `${finishMaths(first)}, ${finishMaths(second)}${doubtful('a stack without a fraction bar was not read')}`;
    case 'mroot':
      return root(first, second);
    case 'msup':
      return base(first) + superscript(second);
    case 'msub':
      return base(first) + subscript(second);
    case 'msubsup':
      return base(first) + subscript(second) + superscript(third);
    case 'mover':
      return accented(first, second);
    case 'munder':
      return /^([_¯‾―—]|\u0332)+$/.test(second.trim()) ? underlined(first) : accented(first, second);
    default:
      return content + doubtful(`the MathML element ${tag.name} was not read`);
  }
}

/** A comma that is an operator parts a list, unless it only groups thousands outside brackets. */
const commas = (text: string): string =>
  text.replace(/(?<=(?<![\d(.])\d{1,3})\uFDD8(?=\d{3}(?![\d)]))/g, ',').replaceAll('\uFDD8', ', ');

/** A MathML formula in plain notation. Its TeX annotation is used if the markup itself cannot be read. */
export function mathmlFormula(math: Tag): string {
  const plain = formulaInText(commas(convert(math)));
  if (plain !== '' && !plain.includes('\uFDD1')) return plain;
  const annotation = findTag(
    math,
    ({ name, attributes }) => name === 'annotation' && /tex/i.test(attributes.get('encoding') ?? ''),
  );
  const tex = annotation ? textOf(annotation) : math.attributes.get('alttext');
  return tex ? texFormula(tex) : plain;
}
