import type { Expr } from '../../../../expr/tree.js';
import type { Construction } from '../../meaning.js';
import { number } from '../../numbers.js';
import { anyOf, several, token } from '../../parser.js';
import { say } from '../../pattern.js';
import { idle, keyWords, wholeRequest } from '../../whole.js';
import { inBrackets, wholeList } from '../chance/lists.js';
import { isOnlyStory, storyWord } from '../data/tables.js';

const label = token(({ kind, written }) =>
  /^(?:[A-Z]|\d)$/.test(written) || (kind === 'word' && /^[A-Z]/.test(written)) ? written : undefined,
);
const name = anyOf(
  say`${token(({ text, written }) => (/^(?:class|set|team|group|period|school|data)$/.test(text) ? written : undefined))} ${label}`.as(
    (kind, own) => `${kind} ${own}`,
  ),
  label.where((own) => !/^\d$/.test(own)),
  token(({ text }) => (/^(?:boys|girls)$/.test(text) ? text : undefined)),
);
const values = inBrackets(wholeList(number));

type Listed = { name?: string; values: readonly Expr[] };

const twoLists = wholeRequest<{ list: Listed; other: Listed }>(
  /^(?:compar|which$|plots$)/,
  () => [
    keyWords({
      compare:
        '(compare|comparing|comparison | box [and whisker] plots | boxplots | [is] more consistent | more|greater|larger spread [out] | more variable|variability)',
      dots: '(dot plot~ | dotplots)',
      mad: '([mean~ and] (mad~ | mean absolute deviation~))',
    }),
    say`${name} [:|=|scored|got|has] ${values}`.as((own, all) => ({ list: { name: own, values: all } })),
    say`${several(number, say`,`)} and|or|vs|versus|with ${several(number, say`,`)}`.as((first, second) =>
      second.length > 1 ? { list: { values: first }, other: { values: second } } : undefined,
    ),
    values.map((all) => ({ list: { values: all } })),
    idle(
      'two both data set~ median~ iqr~ spread~ centre~ center~ distributions classes class scores vs versus double parallel',
      'interquartile range~ | side by side',
    ),
    storyWord,
  ],
  (row, input) => {
    const lists = [...row.all('list'), ...row.all('other')];
    const names = lists.map((list, at) => list.name ?? 'AB'.charAt(at));
    const isPair = lists.length === 2 && names[0] !== names[1] && lists.every((list) => list.values.length > 3);
    if (
      isPair &&
      row.has('mad') &&
      !input.has('box', 'boxplots', 'median', 'medians', 'range', 'ranges', 'iqr') &&
      isOnlyStory(row, input)
    )
      return lists.map(({ values: own }, at) => ({
        kind: 'mean-deviation',
        values: own,
        withMean: true,
        label: 'ab'[at],
      }));
    const isOfBoxes =
      !input.has('mean', 'means', 'range', 'ranges', 'mad', 'deviation', 'mode', 'histograms') ||
      input.has('interquartile');
    const plots = lists.map(
      ({ values: own }, at) => ({ kind: 'chart', type: 'dot-plot', values: own, label: 'ab'[at] }) as const,
    );
    return (
      isPair &&
      isOfBoxes &&
      row.has('compare') &&
      isOnlyStory(row, input) && [
        ...(row.has('dots') ? plots : []),
        {
          kind: 'compare-data',
          lists: lists.map((list) => list.values),
          names,
          ...(row.has('dots') && { label: 'c' }),
        },
      ]
    );
  },
);

export const constructions = (): Construction[] => [twoLists];
