const pairs = (list: string): [string, string][] =>
  list
    .trim()
    .split(/\s+/)
    .map((pair) => [pair.slice(0, pair.indexOf(':')), pair.slice(pair.indexOf(':') + 1)]);

/** TeX commands that stand for one symbol. */
export const TEX_SYMBOLS: ReadonlyMap<string, string> = new Map(
  pairs(`times:× div:÷ cdot:* ast:* pm:± mp:∓ le:≤ leq:≤ leqslant:≤ ge:≥ geq:≥ geqslant:≥ ne:≠ neq:≠ lt:< gt:>
    approx:≈ equiv:≡ sim:∼ cong:≅ propto:∝ infty:∞ circ:∘ degree:° textdegree:° angle:∠ measuredangle:∠ triangle:△
    bigtriangleup:△ perp:⊥ parallel:∥ in:∈ notin:∉ cup:∪ cap:∩ subset:⊂ subseteq:⊆ emptyset:∅ varnothing:∅ setminus:∖
    to:→ rightarrow:→ longrightarrow:→ mapsto:↦ Rightarrow:⇒ implies:⇒ iff:⇔ Leftrightarrow:⇔ therefore:∴ prime:'
    ldots:… dots:… cdots:… mid:| vert:| lvert:| rvert:| lbrace:{ rbrace:} lbrack:[ rbrack:] langle:⟨ rangle:⟩ colon::
    lfloor:⌊ rfloor:⌋ lceil:⌈ rceil:⌉ square:□ Box:□ ell:ℓ sum:∑ prod:∏ int:∫ pounds:£ euro:€ textdollar:$ percent:%
    textless:< textgreater:> texttimes:× textdiv:÷ textminus:- textendash:– textemdash:—
    alpha:α beta:β gamma:γ delta:δ epsilon:ε varepsilon:ε zeta:ζ eta:η theta:θ kappa:κ lambda:λ mu:μ nu:ν xi:ξ pi:π
    rho:ρ sigma:σ tau:τ phi:φ varphi:φ chi:χ psi:ψ omega:ω Gamma:Γ Delta:Δ Theta:Θ Sigma:Σ Phi:Φ Omega:Ω
    %:% $:$ &:& #:# _:_ {:{ }:} |:‖`),
);

export const wordSet = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

/** The index just past the bracket that closes the one at `open`, or the end of the text. */
export function groupEnd(source: string, open: number): number {
  const closer = source[open] === '[' ? ']' : '}';
  for (let at = open + 1, depth = 0; at < source.length; at++) {
    const char = source[at];
    if (char === '\\') at++;
    else if (char === closer && depth === 0) return at + 1;
    else if (char === '{') depth++;
    else if (char === '}') depth--;
  }
  return source.length;
}

/** A reading position in TeX source. */
export class TexCursor {
  at = 0;
  constructor(readonly source: string) {}

  get done(): boolean {
    return this.at >= this.source.length;
  }

  /** Moves past a match of the sticky pattern, if there is one here. */
  take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.source)?.[0];
    this.at += match?.length ?? 0;
    return match;
  }

  token(): string {
    return this.take(/\\[a-zA-Z]+|\\?./suy) ?? '';
  }

  /** The content of the `{…}` or `[…]` that comes next, if one does. */
  group(opener: '{' | '['): string | undefined {
    if (this.take(opener === '{' ? /\s*(?=\{)/y : /[ \t]*(?=\[)/y) === undefined) return undefined;
    const start = this.at;
    this.at = groupEnd(this.source, start);
    return this.source.slice(start + 1, this.at - 1);
  }

  /** A group, or else a single token: `\frac12` has two arguments. */
  argument(): string {
    this.take(/\s*/y);
    return this.group('{') ?? this.token();
  }

  /** The source up to the `\end` of the environment that has just begun. */
  environment(name: string): string {
    const [start, begin, end] = [this.at, `\\begin{${name}}`, `\\end{${name}}`];
    for (let depth = 1; depth > 0; depth--) {
      const close = this.source.indexOf(end, this.at);
      if (close < 0) {
        this.at = this.source.length;
        return this.source.slice(start);
      }
      depth += this.source.slice(this.at, close).split(begin).length - 1;
      this.at = close + end.length;
    }
    return this.source.slice(start, this.at - end.length);
  }
}
