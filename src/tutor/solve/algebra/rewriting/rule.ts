import { unbracketed } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, literalValue } from '../../../../expr/walk.js';
import type { RuleArgs } from '../../ids.js';
import { type Match, type Path, type Rule, replacedAt } from '../../step.js';
import { type Change, type Move, placed } from '../move.js';
import { rootOf, tidy } from '../trees.js';
import { type Rewritings, SLIPS } from './ids.js';
import type { Setting } from './setting.js';

type Id = keyof Rewritings;

/** Where a node stands. */
export interface Place {
  readonly node: Expr;
  readonly at: Path;
  readonly parent?: Expr;
  /** A factor of a fraction's top or bottom, or of a radicand, where factored form is the useful one. */
  readonly factored: boolean;
  /** Somewhere above or below a fraction bar, where routine algebra is a side task and is told briefly. */
  readonly inFraction: boolean;
}

/** A rule that has matched, with the moves that a lesson shows it in. */
export interface Site extends Match<Id> {
  readonly node: Expr;
  readonly moves: readonly Move[];
}

export interface Rewriting extends Rule<Id, Setting> {
  /** `find`, among places that were listed once for all the rules. */
  findAmong(places: readonly Place[], line: Expr, setting: Setting): Site[];
}

/** What a rule makes of a node. `lead` are the moves that prepare it, and `next` works out what it leaves. */
export type Outcome<Args> = Change & { readonly lead?: readonly Move[]; readonly next?: Move } & (object extends Args
    ? { readonly args?: Args }
    : { readonly args: Args });

/** Every node but the leaves, the inner ones first. */
export function placesIn(line: Expr, setting: Setting): Place[] {
  const places: Place[] = [];
  const enter = (place: Place): void => {
    const { node } = place;
    const isFraction = node.kind === 'quotient' && (setting.combine || !literalValue(node.bottom));
    for (const [at, child] of childrenOf(node).entries()) {
      if (child.kind === 'symbol' || child.kind === 'number') continue;
      const passesOn = node.kind === 'neg' || node.kind === 'product' || (node.kind === 'power' && at === 0);
      const factored = isFraction || rootOf(node) !== undefined || (passesOn && place.factored);
      enter({ node: child, at: [...place.at, at], parent: node, factored, inFraction: place.inFraction || isFraction });
    }
    places.push(place);
  };
  enter({ node: line, at: [], factored: setting.keepFactored, inFraction: false });
  return places;
}

const isInside = (inner: Path | undefined, outer: Path): boolean =>
  inner !== undefined && inner.length > outer.length && outer.every((index, depth) => inner[depth] === index);

/**
 * A `Rule` on whole lines from what it does to one node of the given kinds. It matches at the innermost places, but
 * takes a minus sign together with the product that it stands before.
 */
export function rule<Own extends Id>(
  id: Own,
  kinds: readonly Expr['kind'][],
  rewrite: (node: Expr, setting: Setting, place: Place) => Outcome<Rewritings[Own]> | undefined | false,
): Rewriting {
  const findAmong = (places: readonly Place[], line: Expr, setting: Setting): Site[] => {
    const sites: Site[] = [];
    for (const place of places) {
      const { node, at } = place;
      if (!kinds.includes(node.kind)) continue;
      const below = isInside(sites.at(-1)?.at, at) ? sites.at(-1) : undefined;
      if (below && !(node.kind === 'neg' && below.at.length === at.length + 1)) continue;
      const from = unbracketed(node);
      const outcome = rewrite(node, setting, place);
      if (!outcome) continue;
      if (below) sites.pop();
      const own: Move = { ...outcome, rule: id };
      const moves = [...(outcome.lead ?? []), own, ...(outcome.next ? [outcome.next] : [])];
      sites.push({ line, at, node: from, moves, args: { ...placed(own, from), also: [] } as RuleArgs[Id] });
    }
    return sites;
  };
  const put = ({ line, at }: Site, part: Expr): Expr => tidy(replacedAt(line, at, part));
  return {
    id,
    findAmong,
    find: (line, setting) => findAmong(placesIn(line, setting), line, setting),
    apply: (site: Site) => put(site, site.moves.at(-1)?.to as Expr),
    via: (site: Site) => site.moves.slice(0, -1).map(({ to }) => put(site, to)),
    slips: (id in SLIPS ? SLIPS[id as keyof typeof SLIPS] : []).map((slip) => ({
      id: slip,
      apply(site: Site) {
        const made = site.moves.find(({ slips }) => slips?.[slip]);
        const wrong = made?.slips?.[slip];
        return wrong ? put(site, made.piece?.within(wrong) ?? wrong) : undefined;
      },
    })),
  };
}
