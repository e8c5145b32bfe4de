// What shows, in the figure, that a claim is false.
import type { Spots } from '../../kernel/euclid/construction.js';
import type { Fact } from '../../kernel/euclid/facts.js';
import { failureOf, partsOf } from '../../kernel/euclid/gaps.js';
import type { CheckedProof } from '../../spec/checked.js';
import { itemsOfFact, type Lines, sidesOf } from './items.js';
import type { Item } from './player/program.js';
import { sizeOf } from './player/shapes.js';
import { PROOF_PAGE } from './words.js';

/** The part of the goal that is furthest from holding. */
function worstPart({ goal }: CheckedProof, spots: Spots): Fact | undefined {
  const parts = goal
    .filter(({ status }) => status === 'refuted')
    .flatMap(({ facts }) => facts.flatMap((fact) => partsOf(fact)));
  const failure = (fact: Fact): number => failureOf(fact, { spots, letters: new Map() }) || 0;
  return parts.toSorted((a, b) => failure(b) - failure(a))[0];
}

function measuresOf(fact: Fact, lines: Lines): Item[] {
  const { kind, points } = fact;
  if (kind === 'equation' || kind === 'midpoint') return itemsOfFact(fact, lines);
  if (kind === 'parallel' || kind === 'perpendicular') return [`+${points}`];
  if (kind === 'shorter') return points.match(/../g) ?? [];
  if (kind === 'isosceles') return sidesOf(points);
  if (/^(?:collinear|between|acute|obtuse|smaller)$/.test(kind))
    return (points.match(/.../g) ?? []).map((name) => `∠${name}`);
  return [];
}

function sizeHtml(item: Item, spots: Spots): string {
  const name = item[0] === '+' ? PROOF_PAGE.between(item.slice(1, 3), item.slice(3)) : item.replace('⟲', 'reflex ∠');
  const size = sizeOf(item, spots).toFixed(item[2] ? 1 : 2) + (item[2] ? '°' : '');
  return `${name} ≈ <b data-size="${item}">${size}</b>`;
}

/** What to light, and a sentence whose numbers follow the handles. */
export function failureIn(proof: CheckedProof, lines: Lines): { items: Item[]; html: string } {
  const fact = worstPart(proof, lines.spots);
  if (!fact) return { items: [], html: '' };
  const sizes = measuresOf(fact, lines).map((item) => sizeHtml(item, lines.spots));
  const offCircle =
    fact.kind === 'concyclic' ? PROOF_PAGE.offCircle(fact.points.slice(3), fact.points.slice(0, 3)) : '';
  const items = fact.kind === 'isosceles' ? sidesOf(fact.points) : itemsOfFact(fact, lines);
  return { items, html: sizes.length > 0 ? PROOF_PAGE.here(sizes) : offCircle };
}
