import { sum, unbracketed } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, mapChildren } from '../../../../expr/walk.js';
import type { Step } from '../../step.js';
import { type Move, placed, Quizzes, stepOf } from '../move.js';
import { isSum, tidy } from '../trees.js';
import { placesIn, type Rewriting, type Site } from './rule.js';
import type { Setting } from './setting.js';

export const MOST_STEPS = 40;
const MOST_NODES = 700;

function replaced(node: Expr, sites: readonly Site[], partOf: (site: Site) => Expr, depth = 0): Expr {
  const [first] = sites;
  if (!first) return node;
  if (first.at.length === depth) return partOf(first);
  const within = (index: number): Site[] => sites.filter(({ at }) => at[depth] === index);
  const changed = mapChildren(node, (child, index) => replaced(child, within(index), partOf, depth + 1));
  if (changed.kind === 'quotient' && changed.style) return tidy(changed);
  if (!isSum(changed)) return changed;
  return sum(...childrenOf(changed).flatMap((term) => (isSum(term) && !term.parens ? childrenOf(term) : [term])));
}

/** A step for each move of a rule, made at all its sites at once. Those that need other moves wait their turn. */
function stepsAt(line: Expr, found: readonly Site[], quizzes: Quizzes): Step[] {
  const [lead] = found as [Site];
  const rulesOf = (site: Site): string => site.moves.map(({ rule }) => rule).join();
  const sites = found.filter((site) => site === lead || rulesOf(site) === rulesOf(lead));
  let before = line;
  return lead.moves.map((made, index) => {
    const moveAt = (site: Site): Move => site.moves[index] as Move;
    const from = (site: Site): Expr => unbracketed(site.moves[index - 1]?.to ?? site.node);
    const lineWith = (stage: 'to' | 'via' | 'spread'): Expr | undefined =>
      sites.some((site) => moveAt(site)[stage])
        ? replaced(line, sites, (site) => moveAt(site)[stage] ?? moveAt(site).to)
        : undefined;
    const [to, via, spread] = [lineWith('to') as Expr, lineWith('via'), lineWith('spread')];
    const step = stepOf(made, before, {
      at: lead.at,
      after: index === lead.moves.length - 1 ? tidy(to) : to,
      via: via && [via],
      quiz: quizzes.on(from(lead), made),
      args: {
        ...placed(made, from(lead)),
        also: sites.slice(1).map((site) => placed(moveAt(site), from(site))),
        spread,
      },
    });
    before = step.after;
    return step;
  });
}

/** Applies the first rule that fits, wherever it fits, until none does. Undefined if that makes too long a lesson. */
export function rewrite(
  start: Expr,
  rules: readonly Rewriting[],
  setting: Setting,
  quizzes = new Quizzes(),
): Step[] | undefined {
  const steps: Step[] = [];
  while (steps.length <= MOST_STEPS) {
    const line = steps.at(-1)?.after ?? start;
    const places = placesIn(line, setting);
    if (places.length > MOST_NODES) break;
    let sites: Site[] = [];
    for (const rule of rules) if (sites.length === 0) sites = rule.findAmong(places, line, setting);
    if (sites.length === 0) return steps;
    steps.push(...stepsAt(line, sites, quizzes));
  }
  return undefined;
}
