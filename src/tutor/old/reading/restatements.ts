import { withItemInPlace } from './worksheet.js';

/** Wordings that say no more than a plainer one, which the topics know. */
const RESTATEMENTS: readonly (readonly [RegExp, string])[] = [
  [/^(evaluate .*?) for the given values?(?=:)/i, '$1'],
  [/^(simplify)\. (assume [^:.]+)[:.] (.+)$/i, '$1 $3. $2'],
  [/^is (\d+) a (?:factor|divisor) of (\d+)$/i, 'is $2 divisible by $1'],
  [/^approximate (?=.+ to )/i, 'evaluate '],
  [/^square (?:each|the) binomial (using .+?): (\(.+\)(?:\^2|²))$/i, 'expand $2 $1'],
  [/^use the remainder theorem to (?=find the remainder)/i, ''],
  [/^change the subject of (?:the formula )?(.+=.+) to ([a-z])$/i, 'solve $1 for $2'],
  [/^(?:write|express) (\d+) out of (\d+) as a fraction/i, 'simplify $1/$2'],
  [/ in order of size\. start with the (smallest|largest)(?: \w+)?[.:]/i, ' in order, $1 first:'],
  [/^write down (?=the (?:value|reciprocal|square|cube|answer)\b)/i, 'find '],
  [
    /^((?:show|prove)\b.+?) (?:can be (?:written|expressed|simplified) (?:as|to)|simplifies to|expands to|is (?:equivalent|identical) to|is the same as) /i,
    '$1 = ',
  ],
  [/^is (.*\d.*) (?:the same as|equivalent to) (?=.*(?<![a-z])[a-z](?![a-z]))([^=<>]+)$/i, 'is it true that $1 = $2'],
  [
    /^are (?:the expressions )?([^=<>]+) and (?=.*(?<![a-z])[a-z](?![a-z]))([^=<>]+) (?:equivalent|the same|equal)$/i,
    'is it true that $1 = $2',
  ],
  [
    /^(?:re)?write (?:y|f\(x\)) ?= ?(.+?) in (?:the )?(?:(?:y|f\(x\)) ?= ?a\(x ?- ?h\)(?:\^2|²) ?\+ ?k form|form (?:y|f\(x\)) ?= ?a?\(x ?[-+] ?[a-z]\)(?:\^2|²) ?[-+] ?[a-z]|vertex form)/i,
    'write $1 in vertex form',
  ],
  [/^(?:convert|put|express) (?:y|f\(x\)) ?= ?(.+?) (?:in|to|into) vertex form/i, 'write $1 in vertex form'],
  [
    /^(solve .+?),? (?:(?:and )?(?:giv|leav|writ)(?:e|ing) (?:your|the) (?:answers?|solutions?) )?in the form \(?[a-z] ?(?:±|\+\/?-) ?[a-z]? ?(?:√|sqrt) ?\(?[a-z]\)?(?:\)? ?\/ ?[a-z])?(?:,? where [a-z](?:, [a-z])? and [a-z] are integers)?$/i,
    '$1 in surd form',
  ],
  [
    /^(?:fill in|find|work out|what is) the (?:blank|gap|box|missing (?:number|value|term))(?: in)?[:.]? (?!so |such )(?=.*=)/i,
    'solve ',
  ],
  [/^(factor .*?) of the form a?x(?:\^2|²) ?\+ ?bx ?\+ ?c(?=:)/i, '$1'],
  [/^(?:can (.+) be factor(?:ed|i[sz]ed)|is (.+) factor(?:able|i[sz]able))$/i, 'factor $1$2'],
  [/^(?:break|split) (?:down |up )?(?!down|up)(?=.*[-+])(.+) into (?:its )?factors$/i, 'factor $1'],
  [/^what is (.+) (expanded|factored|factori[sz]ed|simplified)$/i, '$1 $2'],
  [
    /^complete the square (?:for |of |on )?(.+?)[,.]? (?:and )?(?:hence|then),? solve (?=\1 ?= ?0$)/i,
    'solve by completing the square ',
  ],
  [/^(?:find )?y ?= ?mx ?\+ ?[bc] (?:for|of) (?=the line)/i, 'find the equation of '],
  [/^(determine (?:whether|if)) (?:each|the) (?:number|value) (is a solution .+): ([a-z] ?=[^,;]+)$/i, '$1 $3 $2'],
  [
    /^write (?:each|the) function in (?:the )?f\(x\) ?= ?a\(x ?- ?h\)(?:\^2|²) ?\+ ?k form: f\(x\) ?= ?(.+)$/i,
    'write $1 in vertex form',
  ],
  [/^(?:complete|copy and complete)[:.] (?=.*=)/i, 'solve '],
  [
    /^(?:use|using) the (?:formula|equation) ((\S+?) ?=.+?),? (?:to )?(?:find|solve for|work out|calculate) (?!\2)([a-z]),? (?:when|if|given) (?=.*=)/i,
    'solve $1 for $3 when ',
  ],
  [
    /^(?:if |given (?:that )?|let |for (?:the function )?)?([fgh]\([a-z]\)) ?= ?(.+?)[,.;] (?:solve|find [a-z] (?:if|when|such that)) \1 ?= ?/i,
    'solve $2 = ',
  ],
  [/^factor(?:i[sz]e)? (.+?)[,.]? (?:and )?(?:hence|then),? solve (?=\1 ?= ?0$)/i, 'solve by factoring '],
  [
    / in the form a? ?\(x ?[-+] ?[a-z]\) ?(?:\^2|²) ?[-+] ?[a-z](?:,? where [a-z](?:, [a-z])? and [a-z] are (?:integers|constants))?$/i,
    ' in vertex form',
  ],
  [
    /(?<=\bprime(?:s| factors| numbers))[,.]? (?:(?:giv|leav|writ)(?:e|ing) your answer )?(?:in index (?:form|notation)|using (?:exponents|indices|index notation))$/i,
    '',
  ],
  [
    /^how many (halves|thirds|quarters|fourths|fifths|sixths|eighths|tenths) are (?:there )?in ([\d /]+)$/i,
    '$2 ÷ (one $1)',
  ],
  [/(?<=\d.*)(?<!for [a-z]) (?:in|to|into|as) y ?= ?mx ?\+ ?[bc]$/i, ' in slope-intercept form'],
  [/^does (?:the (?:line|curve|graph of) )?(.+=.+) (?:pass|go) through (?:the point )?(\(.+\))$/i, 'is $2 on $1'],
  [/(?<=^solve .*=.*, ?)([a-z]) ?(?:≠|!=) ?(-?[\d./]+), ?(-?[\d./]+)$/i, '$1 ≠ $2, $1 ≠ $3'],
  [
    /^(?:check|determine|state) (?:whether|if) (.+=.+=.+) (?:is|are) (?:consistent or inconsistent|consistent)$/i,
    'classify $1',
  ],
  [/^(?:find|determine) the number of x-intercepts of (?:the graph of )?/i, 'find the number of real solutions of '],
  [
    /(?<=^solve:? [^=<>≤≥]*[a-z\d)])(?<! is) (?=(?:(?:less|greater) than(?: or equal to)?|at (?:least|most)) -?[\d.]+$)/i,
    ' is ',
  ],
  [/^(roots|zeroe?s) (?=[^a-z]*[a-z](?![a-z]))/i, '$1 of '],
  [/(?<=[\d)]),? (?=(?:standard|slope[- ]intercept|point[- ]slope|general) form$)(?<=(?:line|=).*)/i, ' in '],
  [/^(?:find|identify|what are) m and [bc] (?:for|in|of) (?=.*=)/i, 'find the slope and y-intercept of '],
  [/^solve:? (.+=.+=.+?),? (?:and |then )+find (?![a-z] and )(?=[^=]*[-+*/][^=]*$)/i, 'if $1, find '],
  [
    /^((?:(?:find|write|give|what is) )?(?:the |an? )?)(slope[- ]intercept|point[- ]slope|standard(?= form))(?: form)?(?! form| of)(?=.*[=,;])/i,
    'write in $2 form',
  ],
  [/^(?:find )?y ?= ?mx ?\+ ?[bc] (?:for|of|through) (?=\()/i, 'find the equation of the line through '],
  [
    /^(?:when|for (?:what|which) values? of [a-z]) is ([^=<>]*\d[^=<>]*) ((?:greater|less) than(?: or equal to)? [^=<>]+)$/i,
    'solve $1 is $2',
  ],
  [/^(?:when|for (?:what|which) values? of [a-z]) is ([^=<>]*\d[^=<>]*) positive$/i, 'solve $1 > 0'],
  [/^(?:when|for (?:what|which) values? of [a-z]) is ([^=<>]*\d[^=<>]*) negative$/i, 'solve $1 < 0'],
  [
    /^when (?:does|is) ([^=<>]*\d[^=<>]*) equal(?: to)? ([^=<>]+)$|^set ([^=<>]+) equal to ([^=<>]+) and solve$/i,
    'solve $1$3 = $2$4',
  ],
  [/^(find [a-z] if) ([^=<>]+) and ([^=<>]+) are equal$/i, '$1 $2 = $3'],
  [/^find ([a-z]) (?:when|if) ([a-z] ?= ?-?[\d./]+) (?:in|for) (.+=.+)$/i, 'solve $3 for $1 when $2'],
  [/^solve:? ([^=]+=[^=]+?)\. (?:then )?(?=(?:what is|find)(?: the value of)? [^=]*[-+\d])/i, 'if $1, '],
  [/^(solve:? [^=<>]+=[^=<>]+?),? for (?=[a-z] ?(?:[<>]=?|[≤≥]) ?-?[\d.]+$)/i, '$1, '],
  [/^is (.+=.+) (?:an identity|always true|true for all [a-z])$/i, 'is it true that $1'],
  [/^(?:show|verify|check) that (.+=.+) has (?:the|a) (?:solution|root) ([a-z] ?=.+)$/i, 'is $2 a solution of $1'],
  [/^solve the formula for the [a-z]+ of an? [a-z]+, (?=[^,]*=[^,]*, for [a-z]$)/i, 'solve '],
  [/^graph the solutions?(?: set)? (?:of|to) (?=.*[<>≤≥])/i, 'graph '],
  [/(?<=^find the )exact (?=(?:distance|length) [^.]*\(.*\).*\(.*\)$)/i, ''],
  [/^where is the (minimum|maximum)(?= of )/i, 'find the $1 point'],
  [
    /^(?:solve )?(?:(?:use|using|with) )?(?:the )?quadratic formula[,:]? (?:with |for |when |if )?a ?= ?(-?[\d.]+)[,;]? b ?= ?(-?[\d.]+)[,;]? (?:and )?c ?= ?(-?[\d.]+)$/i,
    'solve $1x^2 + $2x + $3 = 0 using the quadratic formula',
  ],
  [/^(solve .+=.+?),? complete the square$/i, '$1 by completing the square'],
  [/^((?:synthetic|long) division):? (?:of )?(?!.*divided)(.+ by .+)$/i, 'divide $2 using $1'],
  [/^divide [fp]\(x\) ?= ?(.+) by [gdq]\(x\) ?= ?/i, 'divide $1 by '],
  [/^what (?:must|should) be added to ([^=]*[a-z][^=]*) to (?:get|obtain|give) /i, 'subtract $1 from '],
  [
    /^what (?:must|should) be (?:subtracted|taken away) from ([^=]*[a-z][^=]*) to (?:get|obtain|give) (.+)$/i,
    'subtract $2 from $1',
  ],
  [
    /^(?:the formula (?:for|of) (?:the )?[a-z ]+ is|given the formula) (\S+ ?=[^.]+)[.,] (?=solve for [a-z]$|make [a-z] the subject)/i,
    '$1, ',
  ],
  [
    /^([a-z] ?=[^.=]*[a-z][^.=]*)\. ([a-z] ?=.+)\. (?:work out|find|calculate) (?:the value of )?([a-z])$/i,
    'solve $1 for $3 when $2',
  ],
  [/^what fraction of (\d+) is (\d+)$/i, 'simplify $2/$1'],
  [/^(?:write|express) (\d+) as a fraction of (\d+)/i, 'simplify $1/$2'],
  [/^(?:write|express) the ratio (?:of )?([\d.]+)(?: to | ?: ?)([\d.]+) as a fraction/i, 'write $1/$2 as a fraction'],
  [/^(?:find|state) the values? of [a-z] (?:that|which) makes? (.+) undefined$/i, 'when is $1 undefined'],
];

/** "As a power of 2" is index form, as long as 2 is the only base in the problem. */
function withPowerForm(text: string): string {
  const [phrase, base] = /\bas an? (?:single )?power of (\d+|[a-z])$/i.exec(text) ?? [];
  if (!phrase) return text;
  const rest = text.slice(0, -phrase.length);
  const bases = rest.replace(/\^ ?(?:\([^()]*\)|\{[^{}]*\}|-?\d+)| x /g, ' ').match(/\d+|(?<![a-z])[a-z](?![a-z])/gi);
  return bases?.every((other) => other === base) ? `${rest}in index form` : text;
}

/** In `3a x 4b` and `y x y x y` the x that stands alone between two terms is a times sign. */
function withTimesBetweenTerms(text: string): string {
  const term = '\\(?-?(?:[\\d.]+[a-z]{0,3}|[a-z])(?:\\^-?\\d+|[²³]|(?<=[²³\\d])[a-z])*\\)?';
  const run = new RegExp(`^((?:simplify|multiply|work out|expand):? )?(${term}(?: x ${term})+)$`, 'i').exec(text);
  return run?.[2] && /[a-z]/i.test(run[2].replaceAll(' x ', ''))
    ? (run[1] ?? '') + run[2].replace(/(\S+) x /gi, '$1 × ')
    : text;
}

/** Pence and cents become pounds and dollars, where the text is plainly about money. */
function withWholeCurrency(text: string): string {
  if (/[=<>]/.test(text)) return text;
  const inHundredths = (sign: string) => (_: string, digits: string) =>
    `${sign}${digits.padStart(3, '0').replace(/..$/, '.$&')}`;
  const pence = /£|\bcosts?\b/i.test(text) ? text.replace(/(?<![\d.£])(\d+)(?:p| pence)\b/g, inHundredths('£')) : text;
  return /\$|\bcosts?\b/i.test(text) ? pence.replace(/(?<![\d.$])(\d+) ?(?:¢|cents\b)/g, inHundredths('$')) : pence;
}

export function restated(text: string): string {
  const plain = /[a-z]{2}.* .*[a-z]{2}|£/i.test(text)
    ? RESTATEMENTS.reduce(
        (rest, [wording, plainer]) => rest.replace(wording, plainer),
        withPowerForm(withItemInPlace(withWholeCurrency(text))),
      )
    : text;
  return plain.includes(' x ') ? withTimesBetweenTerms(plain) : plain;
}
