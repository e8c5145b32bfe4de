import type { Expr } from '../../expr/tree.js';
import type { Ask, Convention, Demands, Fact, Quantity, Span } from '../problem.js';
import type { Parser } from './parser.js';

/** What a clause says that is no fact by itself, such as "puts it back". Only instructions on its subject can use it. */
export interface Note {
  readonly subject: string;
  readonly span?: Span;
}

/** An ask, with the conventions that the instruction had to follow. */
export type Asked = Ask & { readonly conventions?: readonly Convention[] };

/** What the clauses of a request add up to, for an instruction to work on. */
export interface Scope {
  /** The pieces of maths that stand on their own, in order. */
  readonly maths: readonly Expr[];
  /** From "when x = 2". */
  readonly given: Readonly<Record<string, Expr>>;
  /** From "for y". */
  readonly unknown?: string;
  readonly facts: readonly Fact[];
  readonly notes: readonly Note[];
  readonly quantities: readonly Quantity[];
  /** Key words of one topic, which its one instruction weighs together: "slope", "parallel". */
  readonly keys: readonly string[];
  readonly demands: Demands;
  /** The request is maths and nothing else. */
  readonly isBare: boolean;
}

/** What an instruction can use. A reading in which no instruction uses something that was said is incomplete. */
export type Material = Exclude<keyof Scope, 'demands' | 'isBare' | 'quantities'>;

/** An instruction, such as "solve" or "find the slope". It finds its operands in the rest of the request. */
export interface Want {
  /** Said twice, as in "Solve each equation. Solve 2x = 8", it counts once. */
  readonly id: string;
  /** A `general` one, such as "simplify" or "find", gives way to a more exact one in the same request. */
  readonly isGeneral?: boolean;
  /** A `vague` one, such as "find", is tried only where there is no other. */
  readonly isVague?: boolean;
  /** It must use all of each, or else give `undefined`. */
  readonly uses: readonly Material[];
  ask(scope: Scope): Asked | readonly Asked[] | undefined;
}

/** What one clause adds to a request. `{}` adds nothing, as "please" does. */
export interface Meaning {
  readonly wants?: readonly Want[];
  readonly maths?: readonly Expr[];
  readonly given?: Readonly<Record<string, Expr>>;
  readonly unknown?: string;
  readonly keys?: readonly string[];
  /** From "find x and y": they must be all the letters of the maths. */
  readonly sought?: readonly string[];
  /** It asks for nothing that a lesson does not do anyway, as "in simplest form" does. */
  readonly isInstruction?: boolean;
  /** Each gets the span of its clause, unless it has one. */
  readonly facts?: readonly Fact[];
  readonly notes?: readonly Note[];
  readonly quantities?: readonly Quantity[];
  readonly demands?: Demands;
  /** Of the answer. */
  readonly unit?: string;
  readonly conventions?: readonly Convention[];
  /** It says something, but nothing that bears on the answer. The page shows it as set aside. */
  readonly isAside?: boolean;
  /** The same for some of its words. */
  readonly unused?: readonly Span[];
}

/** One way to say a clause. A request is any row of clauses that covers all its words. */
export type Construction = Parser<Meaning>;

/** An instruction that needs nothing from the rest of the request. */
export const asking = (...asks: Ask[]): Meaning => ({
  wants: asks.map((ask) => ({ id: '', uses: [], ask: () => ask })),
});

/** An instruction that works on the maths of the request. */
export const wanting = (id: string, ask: Want['ask'], more: Partial<Want> = {}): Meaning => ({
  wants: [{ id, uses: ['maths'], ask, ...more }],
});
