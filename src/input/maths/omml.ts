import { boxed, doubtful } from '../blocks.js';
import { childNamed, findTag, type Tag, tagsOf, textOf } from '../formats/markup-tree.js';
import { formulaInText, fraction, overline, root, stack, subscript, superscript, underlined } from './notation.js';

function convert(tag: Tag | undefined): string {
  if (!tag || tag.name.endsWith('Pr') || tag.name === 'del') return '';
  const part = (name: string): string => convert(childNamed(tag, name));
  const all = (parent: Tag, name: string): Tag[] => tagsOf(parent).filter((child) => child.name === name);
  const setting = (name: string): string | undefined =>
    childNamed(childNamed(tag, `${tag.name}Pr`), name)?.attributes.get('val');
  const content = (): string => tagsOf(tag).map(convert).join('');
  switch (tag.name) {
    case 't':
      return textOf(tag).replaceAll('&', '');
    case 'f':
      return (
        fraction(part('num'), part('den')) +
        (setting('type') === 'noBar' ? doubtful('a stack without a fraction bar was not read') : '')
      );
    case 'sSup':
      return part('e') + superscript(part('sup'));
    case 'sSub':
      return part('e') + subscript(part('sub'));
    case 'sSubSup':
      return part('e') + subscript(part('sub')) + superscript(part('sup'));
    case 'rad':
      return root(part('e'), part('deg'));
    case 'd':
      return `${setting('begChr') ?? '('}${all(tag, 'e')
        .map(convert)
        .join(setting('sepChr') ?? '|')}${setting('endChr') ?? ')'}`;
    case 'func':
      return ` ${part('fName')}${/^\(.*\)$/.test(part('e')) ? part('e') : `(${part('e')})`}`;
    case 'eqArr':
      return stack(all(tag, 'e').map((row) => [convert(row)]));
    case 'm':
      return stack(all(tag, 'mr').map((row) => all(row, 'e').map(convert)));
    case 'r':
      return findTag(tag, ({ name, attributes }) => name === 'u' && attributes.get('val') !== 'none')
        ? underlined(content())
        : content();
    case 'borderBox':
      return boxed(part('e'));
    case 'bar':
      return setting('pos') === 'top' ? overline(part('e')) : underlined(part('e'));
    case 'acc':
      return overline(part('e'));
    case 'nary':
    case 'limLow':
    case 'limUpp':
    case 'sPre':
    case 'groupChr':
      return content() + doubtful('part of an equation was not read');
    default:
      return content();
  }
}

/** One of Word's equations in plain notation. */
export const ommlFormula = (equation: Tag): string => formulaInText(convert(equation));
