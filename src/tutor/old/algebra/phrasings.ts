import { readCommand } from '../reading/command.js';
import type { Request } from '../request.js';

/** What is wanted, where that is less than the whole simplified expression. */
export type Wanted =
  | 'quotient'
  | 'remainder'
  | 'divisibility'
  | 'excluded-values'
  | 'domain'
  | 'common-factor'
  | 'given-factor'
  | 'square';

const RESTRICTIONS =
  '(?:the |any |all )?(?:excluded|restricted|non-?permissible) values?|(?:the |any |all )?restrictions?(?: on the variables?| on [a-z])?';
const EXPRESSION = '(?:(?:the|this|each) (?:rational )?(?:expression|fraction|polynomial))';
const NAMED = '(?:(?:y|[a-z]\\([a-z]\\)) ?= ?)?';
const SQUARE = 'a perfect[- ]square(?: trinomial)?';
export const GREATEST = '(?:the )?(?:gcf|hcf|gcd|(?:greatest |highest )?common (?:monomial )?(?:factor|divisor))';

/** Each wording, with the plain request that it comes to. */
const PHRASINGS: readonly (readonly [pattern: string, plain: string, wanted?: Wanted])[] = [
  [`(\\w+)[,.]? (?:and |then )?(?:stat(?:e|ing)|find|list|give) (?:${RESTRICTIONS})[:.]? (.+)`, '$1 $2'],
  [`(.+?)[,.]? (?:and |then )?(?:stat(?:e|ing)|find|list|give) (?:${RESTRICTIONS})`, '$1'],
  [
    `(?:find|state|list|determine|what are) (?:${RESTRICTIONS})(?: (?:of|for|in))?(?: ${EXPRESSION})?:? (.+)`,
    'simplify $1',
    'excluded-values',
  ],
  [
    `(?:for (?:what|which) values?(?: of [a-z])?|when) is (?:${EXPRESSION} )?(.+) undefined`,
    'simplify $1',
    'excluded-values',
  ],
  [
    `(?:find|determine) the values?(?: of [a-z])? for which ${EXPRESSION} is undefined[:.]? (.+)`,
    'simplify $1',
    'excluded-values',
  ],
  [
    '(?:find |what (?:is|are) )?the quotient and (?:the )?remainder (?:when|if) (.+) is divided by (.+)',
    'divide $1 by $2',
  ],
  ['(?:find |what is )?the quotient (?:when|if) (.+) is divided by (.+)', 'divide $1 by $2', 'quotient'],
  ['(?:find |what (?:is|are) )?the quotient and (?:the )?remainder(?: of| for)?:? (.+)', 'divide $1'],
  [`(?:find |what is )?(?:the )?remainder (?:when|if) ${NAMED}(.+) is divided by (.+)`, 'divide $1 by $2', 'remainder'],
  ['(?:find |what is )?(?:the )?remainder(?: of| for|:) (.+)', 'divide $1', 'remainder'],
  [
    `(?:use the factor theorem to )?(?:show|prove|verify) that (.+) is a factor of ${NAMED}(.+)`,
    'divide $2 by $1',
    'divisibility',
  ],
  [`is ${NAMED}(.+) divisible by (.+)`, 'divide $1 by $2', 'divisibility'],
  ['divide ([^ ]*[a-z][^:]*) into (.*[a-z](?:\\^|[²³]).*)', 'divide $2 by $1'],
  [
    `(?:(?:find|state|determine|what is) )?(?:the )?domain(?: of)?(?: the(?: rational)? function)?:? ${NAMED}(.+)`,
    'simplify $1',
    'domain',
  ],
  [
    `complete the square (?:to make|and write (?:it |the result )?as) ${SQUARE}(?:\\. then write the result as a binomial squared?)?[:.]? (.+)`,
    'simplify $1',
    'square',
  ],
  [
    `what (?:number |constant |term )?(?:must|should|do (?:i|you|we)) (?:be added|add) to (.+) to (?:make (?:it )?${SQUARE}|complete the square)`,
    'simplify $1',
    'square',
  ],
  [
    `find (?:the value of )?([ck]) (?:that makes|so that|such that|to make) (.+?) ?\\+ ?\\1 (?:is )?${SQUARE}`,
    'simplify $2',
    'square',
  ],
  ['is (.+) a factor of (?:[fp]\\([a-z]\\) ?= ?)?(.+)', 'divide $2 by $1', 'divisibility'],
  [
    '(?:use the factor theorem to )?(?:determine|decide|check) (?:if|whether) (.+) is a factor of (?:[fp]\\([a-z]\\) ?= ?)?(.+)',
    'divide $2 by $1',
    'divisibility',
  ],
  ['square(?: (?:the|each) binomial)?:? (.+)', 'expand ($1)^2'],
  ['(?:express|write|simplify) (.+) in the form [a-z] ?(?:√|sqrt) ?\\(?[a-z]\\)?', 'simplify $1'],
  [
    `(?:factor(?:i[sz]e)?|take|pull)(?: out)? ${GREATEST}(?: out)?(?: (?:from|of|in))?(?: ${EXPRESSION})?[:.]? (.+)`,
    'factor $1',
    'common-factor',
  ],
  [`factor(?:i[sz]e)? (?:by|using) (?:taking out |factoring out )?${GREATEST}[:.]? (.+)`, 'factor $1', 'common-factor'],
  ['(?:factor(?:i[sz]e)?|take) out (\\S+) (?:from|of) (.+)', 'divide $2 by $1', 'given-factor'],
  ['factor (\\S+) (?:out of|from) (.+)', 'divide $2 by $1', 'given-factor'],
];

let compiled: RegExp[] | undefined;

/** The request in the usual "verb and maths" form, if it is one of the other ways that algebra is asked for. */
export function rephrased(request: Request): { request: Request; wanted?: Wanted } | undefined {
  compiled ??= PHRASINGS.map(([pattern]) => new RegExp(`^${pattern}$`, 'i'));
  for (const [at, [, plain, wanted]] of PHRASINGS.entries()) {
    const pattern = compiled[at] as RegExp;
    const command = pattern.test(request.text) ? readCommand(request.text.replace(pattern, plain)) : undefined;
    if (command) return { request: { ...request, command }, wanted };
  }
  return undefined;
}
