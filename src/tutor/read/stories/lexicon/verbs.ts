/** Each verb with the forms that no ending gives. */
const IRREGULAR = `be is are was were been being am|have has had|do does did done|buy bought|sell sold|pay paid|spend spent
give gave given|get got gotten|take took taken|make made|go goes went gone|come came|leave left|lose lost|win won|eat ate eaten
drink drank drunk|drive drove driven|ride rode ridden|run ran|fly flew flown|swim swam swum|lend lent|find found|keep kept
bring brought|grow grew grown|rise rose risen|fall fell fallen|hold held|meet met|say said|see saw seen|send sent|know knew known
catch caught|build built|begin began begun|become became|think thought|tell told|write wrote written|throw threw thrown
teach taught|wear wore worn|choose chose chosen|draw drew drawn|withdraw withdrew withdrawn|ring rang rung|sit sat|stand stood
hear heard|break broke broken|strike struck|feed fed|sleep slept|dig dug|shoot shot|repay repaid|steal stole stolen|hang hung|dive dove
cost|cut|put|read|split|let|hit|sing sang sung`;

/** Verbs that are seldom nouns. Any other word is taken for a verb by its ending or its place. */
const REGULAR = `add allow answer arrange arrive attend bake blend borrow burn call charge chime climb collect combine complete
contain continue count cover create cycle decide decrease deposit depreciate descend discount display distribute divide donate
drop earn equal exchange fail fill finish gain head include increase inherit invest jog like live measure miss mix move mow need
obtain offer order owe pass pick plan play pour prepare prescribe print produce provide purchase raise reach receive reduce remain
remove rent represent require return save score serve share start stay stretch support travel use vary walk want wash weigh wish
work yield babysit empty hope sew stitch enclose`;

/** Verbs that are as often nouns, or too rare to guess from. They are known only once their place shows them to be verbs. */
export const OTHER_VERBS = new Set(
  `ascend bike board cool crawl delete deliver die discard download drain end enter escape evaporate fit gather hand harvest hatch hike
hop jump rain snow land last leak melt pack paint peel place plant pop pump quit rot row sail seat ship shrink sink spill stack stop store toss trim
warm waste carry`.split(/\s/),
);

export const MODALS = new Set('can could will would shall should may might must'.split(' '));

/** The past tense comes first among the forms above, or after a present that ends in "s". */
export const PASTS: ReadonlyMap<string, string> = new Map(
  IRREGULAR.split(/[|\n]/).map((row) => {
    const [verb = '', ...forms] = row.split(' ');
    return [verb, forms.find((form) => !/^(?:has|does|goes)$/.test(form)) ?? verb];
  }),
);

/** The past participle comes last. */
export const PARTICIPLES: ReadonlyMap<string, string> = new Map(
  IRREGULAR.split(/[|\n]/).map((row) => [row.split(' ')[0] as string, row.split(' ').at(-1) as string]),
);

export const FORMS: ReadonlyMap<string, string> = new Map([
  ...IRREGULAR.split(/[|\n]/).flatMap((row) => {
    const forms = row.split(' ');
    return forms.map((form): [string, string] => [form, forms[0] as string]);
  }),
  ...REGULAR.split(/\s/).map((verb): [string, string] => [verb, verb]),
]);
