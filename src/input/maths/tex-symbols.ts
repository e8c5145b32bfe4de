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
