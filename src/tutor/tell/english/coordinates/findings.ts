import { tuple, ZERO } from '../../../../expr/build.js';
import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf } from '../../../../expr/walk.js';
import type { Feature } from '../../../problem/coordinates.js';
import type { Finding } from '../../../solve/coordinates/ids.js';
import { inWords, math } from '../phrases.js';

const NAMES: Partial<Record<Feature, string>> = {
  direction: 'direction of opening',
  'vertex-x': 'x-coordinate of the vertex',
  'vertex-y': 'y-coordinate of the vertex',
  axis: 'axis of symmetry',
};
export const featureName = (feature: Feature): string => NAMES[feature] ?? feature;
export const featuresInWords = (features: readonly Feature[]): string => inWords(features.map(featureName));

/** Each side is set alone, as an equation in a sentence would be a claim. */
export const quotedStatement = (statement: Expr): string =>
  statement.kind === 'relation'
    ? childrenOf(statement)
        .map(math)
        .join(` ${(statement.ops[0] ?? '').replace('<=', '≤').replace('>=', '≥')} `)
    : math(statement);

function said({ feature, values }: Finding, isUpwards: boolean): string {
  const [value = ZERO] = values;
  if (feature === 'vertex') return `vertex ${pretty(tuple(...values))}`;
  if (feature === 'direction') return `opens ${isUpwards ? 'upwards' : 'downwards'} (a = ${pretty(value)})`;
  if (feature === 'y-intercept') return `y-intercept ${pretty(tuple(ZERO, value))}`;
  if (feature === 'x-intercept')
    return values.length === 0
      ? 'it misses the x-axis'
      : `x-intercept${values.length > 1 ? 's' : ''} ${inWords(values.map((root) => pretty(tuple(root, ZERO))))}`;
  const lead = {
    axis: 'axis of symmetry x =',
    'vertex-x': 'x =',
    'vertex-y': 'y =',
    range: `range y ${isUpwards ? '≥' : '≤'}`,
  }[feature as string];
  return `${lead ?? feature} ${pretty(value)}`;
}

/** The answer to questions about a graph. A slope alone needs no words. */
export const findingsInWords = (findings: readonly Finding[], isUpwards = true): string | undefined =>
  findings.every(({ feature }) => feature === 'slope')
    ? undefined
    : findings.map((finding) => said(finding, isUpwards)).join(', ');
