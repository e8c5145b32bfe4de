import { sum } from '../../../expr/build.js';
import { print } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, literalValue, mapChildren } from '../../../expr/walk.js';
import { isSum, rootOf, tidy } from './parts.js';
import { chips, stackable } from './pictures.js';
import type { Move, Place, Question, Rule, Setting } from './rule.js';

/** One step, for the whole expression. */
export interface Stage {
  readonly title: string;
  readonly text: string;
  readonly lines: readonly Expr[];
  readonly pictures: readonly Expr[];
  readonly opening?: readonly Expr[];
  readonly question?: Question & { readonly from: Expr; readonly right: Expr };
}

interface Site {
  readonly path: readonly number[];
  readonly node: Expr;
  readonly moves: readonly Move[];
}

const MOST_STAGES = 40;

const LONGEST_LINE = 3000;

function placeOfChild(node: Expr, place: Place, at: number, setting: Setting): Place {
  const passesOn = node.kind === 'neg' || node.kind === 'product' || (node.kind === 'power' && at === 0);
  const isFraction = node.kind === 'quotient' && (setting.combine || !literalValue(node.bottom));
  return {
    parent: node,
    inFraction: place.inFraction || isFraction,
    factored: isFraction || rootOf(node) !== undefined || (passesOn && place.factored),
  };
}

/** The innermost places where a rule applies. A minus sign is offered together with the product it stands before. */
function sitesOf(rule: Rule, setting: Setting, node: Expr, place: Place, path: readonly number[]): Site[] {
  const below = childrenOf(node).flatMap((child, at) =>
    child.kind === 'symbol' || child.kind === 'number'
      ? []
      : sitesOf(rule, setting, child, placeOfChild(node, place, at, setting), [...path, at]),
  );
  const isSignOfSite = node.kind === 'neg' && below[0]?.path.length === path.length + 1;
  const moves = below.length === 0 || isSignOfSite ? rule(node, setting, place) : undefined;
  return moves ? [{ path, node, moves }] : below;
}

function replaced(node: Expr, sites: readonly Site[], partOf: (site: Site) => Expr, depth = 0): Expr {
  const [first] = sites;
  if (!first) return node;
  if (first.path.length === depth) return partOf(first);
  const within = (at: number): Site[] => sites.filter(({ path }) => path[depth] === at);
  const changed = mapChildren(node, (child, at) => replaced(child, within(at), partOf, depth + 1));
  if (changed.kind === 'quotient' && changed.style) return tidy(changed);
  if (!isSum(changed)) return changed;
  return sum(...childrenOf(changed).flatMap((term) => (isSum(term) && !term.parens ? childrenOf(term) : [term])));
}

function stagesAt(line: Expr, found: readonly Site[]): Stage[] {
  const [lead] = found as [Site];
  // Parts that need other words wait for a step of their own.
  const titles = (site: Site): string => site.moves.map((move) => move.title).join();
  const sites = found.filter((site) => titles(site) === titles(lead));
  const diagrams = (pick: (site: Site) => Expr | undefined): Expr[] =>
    stackable([...new Map(sites.flatMap((site) => pick(site) ?? []).map((each) => [print(each), each])).values()]);
  const others = `The other ${sites.length > 2 ? 'parts go' : 'part goes'} the same way.`;
  return lead.moves.map((move, at) => {
    const moveAt = (site: Site): Move => site.moves[at] as Move;
    const lineWith = (pick: (move: Move) => Expr | undefined): Expr =>
      replaced(line, sites, (site) => pick(moveAt(site)) ?? moveAt(site).to);
    const to = lineWith(() => undefined);
    const last = at === lead.moves.length - 1 ? tidy(to) : to;
    const own = diagrams((site) => moveAt(site).picture);
    const from = lead.moves[at - 1]?.to ?? lead.node;
    return {
      title: move.title,
      text: sites.some((site) => moveAt(site).text !== move.text) ? `${move.text} ${others}` : move.text,
      lines: sites.some((site) => moveAt(site).via) ? [lineWith((each) => each.via), last] : [last],
      pictures: own.length > 0 ? own : [chips(tidy(lineWith((each) => each.drawn)), move.mark)],
      opening: move.opening && diagrams((site) => moveAt(site).opening),
      question: move.question && { from: { ...from, parens: false }, right: move.to, ...move.question },
    };
  });
}

function nextStages(line: Expr, rules: readonly Rule[], setting: Setting): Stage[] | undefined {
  for (const rule of rules) {
    const sites = sitesOf(rule, setting, line, { factored: setting.keepFactored }, []);
    if (sites.length > 0) return stagesAt(line, sites);
  }
  return undefined;
}

/** Applies the first rule that fits, wherever it fits, until none does. Undefined if that makes too long a lesson. */
export function rewrite(
  start: Expr,
  rules: readonly Rule[],
  setting: Setting,
): { stages: Stage[]; result: Expr } | undefined {
  const stages: Stage[] = [];
  let line = start;
  while (stages.length <= MOST_STAGES) {
    const next = nextStages(line, rules, setting);
    if (!next) return { stages, result: tidy(line) };
    if (next.some(({ lines }) => print(lines[0] as Expr).length > LONGEST_LINE)) return undefined;
    stages.push(...next);
    line = next.at(-1)?.lines.at(-1) as Expr;
  }
  return undefined;
}
