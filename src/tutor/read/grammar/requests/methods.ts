import type { Form, Method } from '../../../problem/demands.js';
import type { Parser } from '../../parser.js';
import { lexicon } from '../../pattern.js';

/** Names that mean nothing but a method, so that they need no "by" or "using". */
export const methodName: Parser<Method> = lexicon<Method>({
  factoring: '(factoring|factorising|factorizing | zero product property|rule)',
  'square-roots': '(square root property | taking|extracting [the] square root~ [of (both sides | each side)])',
  'completing-the-square': '(completing | completion of) [the] square~',
  'quadratic-formula': '(quadratic | quad [.]) formula',
  substitution: '[u] substitution',
  elimination: '(elimination [by addition|subtraction] | addition [/|or subtraction] method | linear combination~)',
  graphing: 'graphing|graphically',
  'long-division': '[polynomial] long division',
  'synthetic-division': 'synthetic division',
  grouping: '(grouping | ["|“|\'] ac ["|”|\'] method | splitting the middle term)',
  'trial-and-error': '(trial and error | guess and check | inspection)',
  foil: '["|“|\'] foil ["|”|\']',
  vertical: 'vertical method|format',
  regrouping: '(commutative and associative | associative and commutative) properties',
  'binomial-theorem': "(binomial theorem|expansion | pascal ['|'s] triangle)",
  'two-squares': '(difference of [two] squares | product of conjugates) [pattern|formula|rule]',
  'perfect-square': '(binomial square~ | perfect square [trinomial~]) pattern|formula|rule',
  'two-cubes': '(sum|difference | sum~ or|and difference~) of [two] cubes [pattern~|formula|rule]',
  distributing: '(distributive property|law | distributing)',
  'area-model': '(area model | box|grid method)',
  'cross-multiplying': '(cross multiply|multiplying|multiplication|product~ | crossmultiplying)',
  'clearing-fractions':
    '([first] clearing [the] fractions|denominators|decimals | multiplying [through | both sides] by the lcd|lcm)',
  balancing:
    '(balancing | inverse operations | [addition|subtraction|multiplication|division [and addition|subtraction|multiplication|division]] property|properties of equality)',
  'exponent-laws':
    '((product|quotient [to a power] | power | zero exponent) property|rule [for|of exponents] | definition of [a] negative exponent~ | laws|rules|properties of exponents|indices | index|exponent laws|rules)',
  'order-of-operations': '(order of operations | pemdas|bodmas|bidmas|bedmas)',
  'bar-model': '(tape diagram~ | bar model~ | fraction bars|strips)',
  'tree-diagram': '(tree diagram | probability tree)',
});

/** Names that are methods only after "by" or "using". */
export const methodAfterBy: Parser<Method> = lexicon<Method>({
  factoring: 'factorisation|factorization',
  'square-roots': '[finding] [the] square root~',
  'completing-the-square': 'complete the square',
  'quadratic-formula': 'formula',
  graphing: '(graphical | [drawing] [a] graph~)',
  'common-denominator': '(lcd | [least|lowest] common denominator)',
  balancing: 'balance',
  'prime-factors': '(prime factor~|factorisation~|factorization~ | factor tree~ | ladder)',
  listing: 'listing [[the] multiples|factors]',
  'number-line': 'number line',
  pythagoras: "pythagorean|pythagoras ['|'s] [theorem]",
});

export const formName: Parser<Form> = lexicon<Form>({
  'mixed-number': 'mixed number~|fraction~|numeral~',
  fraction:
    '[(integer | whole number) or [as] [a|an]] [single] [simplified | reduced | improper | common | top heavy] fraction~ [form]',
  decimal: '[[terminating or] repeating|recurring] decimal~ [form|number~|notation]',
  percent: 'percent~|percentage~ [form]',
  scientific: '(scientific notation|form | standard index form)',
  standard: '(standard form|notation | form ax + by = c | ordinary number~|form|notation)',
  radical: '([simplest|simplified] radical|surd form | [simplified] surd~ | radical~ [expression|sign~])',
  'positive-exponents': '[only] positive exponent~|index|indices|power~ [only]',
  'rational-exponents':
    '(rational|fractional exponent~|index|indices|power~ [form] | exponent|exponential|index form|notation | single power|exponent | power | exponent~|indices)',
  factored: 'factored|factorised|factorized form',
  vertex: '(vertex | completed square) form',
  'slope-intercept': '(slope|gradient intercept [form] | [form] y = mx + b|c [form])',
  'point-slope': 'point slope|gradient form',
  interval: 'interval notation',
  'set-builder': 'set [builder] notation',
  'ordered-pair': 'ordered pair|triple',
  general: '(general form | form ax + by + c = 0)',
  'in-terms-of-pi': 'terms of pi|π|\\\\pi',
  simplest: 'simplest|lowest|simplified|reduced form|terms',
  exact: 'exact form|value~',
});
