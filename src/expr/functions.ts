type Arity = readonly [least: number, most: number];

const taking = (arity: Arity, names: string): [string, Arity][] => names.split(' ').map((name) => [name, arity]);

/** The real functions, with how many arguments each takes. */
export const FUNCTIONS: ReadonlyMap<string, Arity> = new Map([
  ...taking([1, 1], 'sqrt cbrt abs exp ln sin cos tan sec csc cot asin acos atan sinh cosh tanh'),
  ...taking([1, 1], 'floor ceil sign factorial degrees percent'),
  ...taking([1, 2], 'log round'),
  ...taking([2, 2], 'root mod choose'),
  ...taking([1, Number.POSITIVE_INFINITY], 'min max gcd lcm mean median mode range'),
]);

const ALIASES = new Map(
  Object.entries({
    arcsin: 'asin',
    arccos: 'acos',
    arctan: 'atan',
    cosec: 'csc',
    gcf: 'gcd',
    hcf: 'gcd',
    sgn: 'sign',
    ceiling: 'ceil',
    binomial: 'choose',
  }),
);

/** The function that a word names, in any letter case and under any of its usual names. */
export function functionNamed(word: string): string | undefined {
  const lower = word.toLowerCase();
  return FUNCTIONS.has(lower) ? lower : ALIASES.get(lower);
}

const WITHOUT_BRACKETS = /^(sqrt|cbrt|abs|exp|ln|log|a?(sin|cos|tan)|sec|csc|cot|(sin|cos|tan)h)$/;

/** Whether people write this function without brackets, as in `sin x`. */
export const appliesBare = (name: string): boolean => WITHOUT_BRACKETS.test(name);

const SMALL_GREEK =
  'alpha α beta β gamma γ delta δ epsilon ε zeta ζ eta η theta θ iota ι kappa κ lambda λ mu μ nu ν xi ξ pi π rho ρ ' +
  'sigma σ tau τ phi φ chi χ psi ψ omega ω';
const CAPITAL_GREEK = 'Gamma Γ Delta Δ Theta Θ Lambda Λ Sigma Σ Phi Φ Psi Ψ Omega Ω';

/** Greek letters by name. */
export const GREEK: ReadonlyMap<string, string> = new Map(
  [...`${SMALL_GREEK} ${CAPITAL_GREEK}`.matchAll(/(\w+) (.)/g)].map(([, name = '', letter = '']) => [name, letter]),
);
