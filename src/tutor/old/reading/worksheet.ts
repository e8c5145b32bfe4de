// What a worksheet or an exam paper prints round a problem, and the instruction lines that point at an item.

const SENTENCE_END = '(?=[.:]|$)';
const SENTENCE_START = '(?<=^|[.?:] )';

/** Remarks to the candidate that ask for nothing a lesson does not do anyway. */
const REMARKS = [
  '\\(total(?: for (?:this )?question(?: \\d+)?)?(?: is|:| =)? \\d+ marks?\\)',
  `${SENTENCE_START}(?:you must )?show (?:clear |full |all )?(?:algebraic )?working(?: clearly)?${SENTENCE_END}`,
  `${SENTENCE_START}do not use (?:a calculator|(?:a )?trial and improvement(?: method)?)${SENTENCE_END}`,
  `${SENTENCE_START}(?:(?:remember|be sure|make sure|don't forget) to )(?=check|show|simplify|state)`,
  `${SENTENCE_START}if [a-z ]+, (?:write|say|state|indicate)(?: that)?(?: it is| there is)? "?(?:so|this|prime|not factorable|undefined|identity|no (?:real )?solutions?|all real numbers|infinitely many solutions)\\.?"?${SENTENCE_END}`,
  `(?:${SENTENCE_START}|,? and |,? then )(?:check|verify)(?: (?:it|(?:your|the|each) (?:answer|solution|result|work)s?))? by (?:multiplying|multiplication|expanding|substituting|substitution)${SENTENCE_END}`,
  `${SENTENCE_START}(?:give (?:a )?reasons? for your answer|explain(?: how you know| why)?|justify)${SENTENCE_END}`,
  `(?<=[.?] )simplify(?: if possible)${SENTENCE_END}`,
  '(?<=add or subtract|multiply or divide),? as indicated',
  '(?<=solution|value|root|answer|intercept)\\(s\\)',
  ',? if (?:they exist|it exists|any)(?:,|(?=[.:]|$))',
  `${SENTENCE_START}identify the most appropriate method(?: to (?:use|solve))?[,.] (?:and )?then `,
  '^on the (?:grid|axes|coordinate plane)(?: below| provided)?, ',
  ' [oi]n (?:the|a) (?:grid|axes|set of axes|coordinate plane)(?: below| provided)?(?=[.:]|$)',
  '(?:,? (?:by )?using|^us(?:e|ing)) (?:an? )?(?:suitable|appropriate|algebraic|standard) identit(?:y|ies)(?: to\\b|,)?',
  ' (?:with )?variables on both sides(?=:|$)',
  '\\((?:one|two|multi)[- ]step(?: equations?)?\\)',
];
/** The dotted line that an answer is written on. */
const ANSWER_LINE = /(?<=[\w).])\s(?:(?:[a-z] ?=|answer:?) ?(?:\.{4,}|…{2,}|_{3,})[, ]*)+$| \.{6,}$/i;
let remarks: RegExp | undefined;

/** The text without the remarks and answer lines of a printed paper. */
export function withoutFurniture(text: string): string {
  const asked = text.includes('=') && !/=.*=/s.test(text) ? text : text.replace(ANSWER_LINE, '');
  if (!/[a-z]{3} [a-z]{2}/i.test(asked)) return asked;
  remarks ??= new RegExp(REMARKS.join('|'), 'gi');
  const bare = asked.replace(remarks, '');
  return bare === asked ? asked : bare.replace(/\. +(?=[.:])|\. +$/g, '').trim();
}

const MARK_COUNT = /(?<=(?:\d|\)|[-+*/=\d] ?[a-eijkmnq-z]|[²³])\.?) (?:\(([1-6])\)|\[([1-6])\])$/;

/** The `(2)` that ends "Factorise x² + 5x + 6 (2)" is what the question is worth, and no factor. */
export function withoutMarkCount(text: string, notices: string[]): string {
  const found = MARK_COUNT.exec(text);
  const question = text.slice(0, found?.index);
  const isAlgebra = /(?<![a-z])[a-z](?![a-z])(?! \d)/i.test(question) && /[-+=<>≤≥]/.test(question);
  // Someone who spaces one product's bracket spaces them all.
  if (!found || !(found[2] || (isAlgebra && !/[\d)] \(|(?:^|[a-z]{3}:?\s)\(+[^()]*\)$/i.test(question)))) return text;
  notices.push(`The${found[0]} at the end is read as the number of marks.`);
  return question;
}

const ASK = '(?:determine|decide|tell|state|check|say) (?:whether|if)';
const CANDIDATE = `${ASK} (?:the|each)(?: given| following)? (?:ordered (?:pair|triple)|point|value|number)s? (?:is an?|are) solutions? (?:of|to|for) (?:the|each)(?: given)?(?: linear)? (?:equation|inequality|system(?: of(?: linear)? (?:equations|inequalities))?)`;
const HOW_MANY = `${ASK} (?:it|the equation|the system) has (?:one|no) solution,? (?:no|one) solution,? or infinitely many solutions`;
const VALUE = '\\([^()]*,[^()]*\\)|[a-z] ?= ?-?[\\d./]+|-?[\\d./]+';
const NAMED_FORM =
  '(?:slope|gradient)[- ]intercept|point[- ](?:slope|gradient)|standard|general|vertex|completed[- ]square';

/** Each instruction line, with the request that it makes of its item. */
const INSTRUCTION_LINES: readonly (readonly [pattern: string, plain: string])[] = [
  [
    '^(solve.*?) for the (?:(?:indicated|given|specified) variable|variable (?:indicated|given|specified)): (.+?)[,;]? \\(?(?:solve )?for ([a-z])\\)?$',
    '$1 $2 for $3',
  ],
  [
    '^(solve.*?) for the (?:(?:indicated|given|specified) variable|variable (?:indicated|given|specified)): (.+=.+?)[,;] ([a-z])$',
    '$1 $2 for $3',
  ],
  [`^solve[a-z ]*\\. ${HOW_MANY}: `, 'find the number of solutions of '],
  [`^solve[a-z ]*: (.+)\\. ${HOW_MANY}$`, 'find the number of solutions of $1'],
  [
    '^find the value of ([a-z]) so that the function has the given value: ([fgh]\\(\\1\\)) ?=(.+); \\2 ?=(.+)$',
    'solve $3 = $4',
  ],
  ['^simplify and find its value (?:for|when|at) (.+): (.+)$', 'evaluate $2 when $1'],
  [
    `^${ASK} the function has a (?:minimum|maximum)(?: value)? or (?:a )?(?:maximum|minimum) value[.,] (?:and |then )find (?:the|that) value`,
    'find the maximum or minimum value',
  ],
  [`^${HOW_MANY}: `, 'find the number of solutions of '],
  ['^(?:re)?write (?:the|each) equation so that ([a-z]) is a function of [a-z]: (.+)$', 'solve $2 for $1'],
  ['^(simplify|multiply|divide)(?: (?:the|each)(?: rational)? expressions?)?(?=\\. (?:then )?state)', '$1'],
  ['^((?:write|express|simplify)) (as an? (?:single )?power of \\w+): (.+)$', '$1 $3 $2'],
  ['^solve, then check', 'solve'],
  ['^(\\w+) each(?= and (?:state|find|list))', '$1'],
  [
    '^evaluate(?: each| the)?(?: expression)? (?:using|for|with) the (?:values? given|given values?): (.+?)[,;] (?:use |if |when |for )?(?=[a-z] ?=)',
    'evaluate $1 when ',
  ],
  ['^evaluate (?:each|the) function: (?=.+[,;] find )', ''],
  ['^for (?:the )?functions? (?=[fgh]\\([a-z]\\) ?=)', 'for '],
  [`^${ASK} the given value is a solution to the equation: (?=is )`, ''],
  [`^${CANDIDATE}: (${VALUE}); (.+[=<>≤≥].+)$`, 'is $1 a solution of $2'],
  [`^${CANDIDATE}:? (.+[=<>≤≥].+?)[;:] (${VALUE})$`, 'is $2 a solution of $1'],
  [`^${CANDIDATE}:? (.+[=<>≤≥].+?),? (\\([^()]*,[^()]*\\))$`, 'is $2 a solution of $1'],
  [
    `^${ASK} the given binomial is a factor of the given polynomial: (\\(.+\\)) ?[÷/] ?(\\([^()]+\\))$`,
    'is $2 a factor of $1',
  ],
  [
    '^(?:(use synthetic division to )|use the remainder theorem to )?(find the (?:quotient and (?:the )?)?remainder): (?=.+ is divided by )',
    '$1$2 when ',
  ],
  ['^(find the domain) of the function and write (?:the domain|it) (?=in interval)', '$1 '],
  [
    '^find the value(?: of [a-z])? that completes the square(?: and then rewrite as a perfect square)?: (.+?) ?\\+ ?(?:[ck]|_+|\\?)$',
    'what must be added to $1 to complete the square',
  ],
  [
    '^(find the discriminant) of (?:each|the) (?:quadratic )?equation,? (?:and )?(?:then )?(?:state|determine|find) the number(?: and type)? of (?:real (?:and imaginary )?)?(?:solutions|roots)',
    '$1 and the number and type of solutions',
  ],
  [
    '^find the (?:other|missing) endpoint(?: of the (?:line )?segment)?(?: with the given endpoint and midpoint)?: endpoint:? (\\(.+?\\)),? midpoint:? (\\(.+\\))$',
    'find the other endpoint if the midpoint is $2 and one endpoint is $1',
  ],
  ['^(?:sketch|shade) the (?:solution|region)(?: set)? (?:to|of|for) (?=(?:each|the) system)', 'graph '],
  [
    `^(?:(?:find|write|give|determine|what is) )?(?:the )?(${NAMED_FORM}) form (?:of|for) (?=.*[=,])`,
    'write in $1 form ',
  ],
  ['^(?:(?:find|write|give|what is) )?(?:the )?(factor(?:ed|i[sz]ed)) form of (?=.*=)', 'write in $1 form '],
  ['^(?:re)?write in (?:the )?(?:y|f\\(x\\)) ?= ?a\\(x ?- ?h\\)(?:\\^2|²) ?\\+ ?k form', 'write in vertex form'],
];
let compiled: (readonly [RegExp, string])[] | undefined;

/** "Solve for the indicated variable: g = 6x, for x" as the one sentence that it comes to. */
export function withItemInPlace(text: string): string {
  if (!/: | form |^for /i.test(text)) return text;
  compiled ??= INSTRUCTION_LINES.map(([pattern, plain]) => [new RegExp(pattern, 'i'), plain]);
  return compiled.reduce((rest, [pattern, plain]) => rest.replace(pattern, plain), text);
}
