import { Rational } from '../expr/rational.js';
import { symbolsOf } from '../expr/walk.js';
import { closestWord } from '../support/text.js';
import { type Field, readYaml, type Value } from './document.js';
import {
  dummiesIn,
  readConditions,
  readEquation,
  readExpression,
  readName,
  readStep,
  unknownCallsIn,
} from './formula.js';
import {
  type Axiom,
  type Calculation,
  type Derivation,
  equationsOf,
  FormatFault,
  type Formula,
  type Theorem,
} from './model.js';
import type { Findings, Section } from './report.js';
import { type Span, slice } from './source.js';

type Fields = ReadonlyMap<string, Field>;

const NO_NAMES: ReadonlySet<string> = new Set();
const DECIMAL = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d{1,3})?$/i;

const shapeFault = (message: string, at: number, fix?: string) => new FormatFault('bad-shape', message, at, fix);

function fieldsOf({ value, at }: Field, what: string, fix?: string): Fields {
  if (value.kind === 'map') return value.fields;
  throw shapeFault(`${what} must be a mapping.`, at, fix);
}

function required(fields: Fields, name: string, owner: Field): Field {
  const field = fields.get(name);
  if (field) return field;
  const slip = closestWord(name, fields.keys());
  const fix = slip && `Did you mean "${name}" where it says "${slip}"?`;
  throw new FormatFault('missing-field', `"${owner.name}" has no "${name}".`, owner.at, fix);
}

function textOf({ name, value, at }: Field): Span {
  if (value.kind === 'text' && value.span.text.trim() !== '') return value.span;
  const isEmpty = value.kind === 'text' || value.kind === 'empty';
  throw shapeFault(`"${name}" ${isEmpty ? 'is empty' : 'must be a string'}.`, at);
}

function itemsOf({ name, value, at }: Field): readonly Value[] {
  if (value.kind === 'list') return value.items;
  throw shapeFault(`"${name}" must be a list.`, at);
}

function numberOf(value: Value, name: string): Rational {
  const text = 'span' in value ? value.span.text.trim().replace(/(?<=\d)_(?=\d)/g, '') : '';
  if (DECIMAL.test(text.replaceAll('−', '-')) && text.length < 400)
    return Rational.fromDecimal(text.replaceAll('−', '-'));
  const fix = 'Write it like 12, 0.5 or 3e-4, without a unit.';
  throw new FormatFault('bad-number', `"${name}" needs a finite number here.`, value.at, fix);
}

/** Each name in `vars`, with its offset. */
function namesIn(field: Field): Map<string, number> {
  const names = new Map<string, number>();
  for (const item of itemsOf(field)) {
    const text = 'span' in item ? item.span.text.trim() : '';
    const name = readName(text);
    const fix = 'A name is a letter, then letters, digits or "_".';
    if (name === undefined) throw new FormatFault('bad-vars', `"${text}" in vars is not a name.`, item.at, fix);
    if (names.has(name)) throw new FormatFault('bad-vars', `"${text}" is listed twice in vars.`, item.at);
    names.set(name, item.at);
  }
  return names;
}

const constantsAmong = (names: Iterable<string>): Set<string> =>
  new Set([...names].filter((name) => name === 'e' || name === 'pi'));

class Reader {
  private incomplete = false;
  /** `e` or `pi`, where an axiom has made it a symbol. */
  private readonly shadowed = new Set<string>();

  constructor(private readonly findings: Findings) {}

  private attempt<T>(read: () => T, section: Section = 'file'): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof FormatFault)) throw error;
      this.findings.fault(section, error);
      return undefined;
    }
  }

  private orGap<T>(read: () => T, section?: Section): T | undefined {
    const part = this.attempt(read, section);
    if (part === undefined) this.incomplete = true;
    return part;
  }

  private declared(fields: Fields): Map<string, number> | undefined {
    const vars = fields.get('vars');
    return vars && vars.value.kind !== 'empty' ? this.attempt(() => namesIn(vars)) : undefined;
  }

  private compareVars(fields: Fields, declared: ReadonlyMap<string, number>, formulas: readonly Formula[]): void {
    const used = new Set(formulas.flatMap(({ expr }) => symbolsOf(expr)));
    const called = new Set(formulas.flatMap(({ expr }) => unknownCallsIn(expr)));
    const missing = [...used].filter((name) => !declared.has(name) && !this.shadowed.has(name));
    const fault = (message: string, at: number, fix?: string): void =>
      this.findings.fault('file', { code: 'bad-vars', message, at, fix });
    if (missing.length > 0) {
      fault(`vars lacks ${missing.join(', ')}.`, fields.get('vars')?.at ?? 0, 'List every symbol, or leave vars out.');
    }
    for (const [name, at] of declared) {
      if (!used.has(name) && !called.has(name)) fault(`"${name}" is in vars but is not used as a symbol.`, at);
    }
  }

  private assumptions(fields: Fields, shadowed: ReadonlySet<string> = this.shadowed): Formula[] {
    const value = fields.get('assume')?.value;
    if (!value || value.kind === 'empty') return [];
    return (value.kind === 'list' ? value.items : [value]).flatMap(
      (item) =>
        this.attempt(() => {
          if (item.kind !== 'text') throw shapeFault('"assume" lists conditions such as "m != 0".', item.at);
          return readConditions(slice(item.span, 0), shadowed);
        }) ?? [],
    );
  }

  private axiom(entry: Field): Axiom {
    const fields = fieldsOf(entry, `The axiom "${entry.name}"`, 'Put its formula under it, as "equation: ...".');
    const declared = this.declared(fields);
    const shadowed = declared ? constantsAmong(declared.keys()) : NO_NAMES;
    const equation = readEquation(
      this.findings.source.formulaIn(textOf(required(fields, 'equation', entry))),
      shadowed,
    );
    if (declared) this.compareVars(fields, declared, [equation]);
    for (const name of shadowed) this.shadowed.add(name);
    return { name: entry.name, equation, assume: this.assumptions(fields, shadowed) };
  }

  private theorem(entry: Field): Theorem {
    const slip = closestWord(entry.name, ['axioms', 'calculations', 'assume']);
    const fix = slip
      ? `Did you mean "${slip}"?`
      : 'Every top-level key but axioms, calculations and assume is a theorem.';
    const fields = fieldsOf(entry, `The theorem "${entry.name}"`, fix);
    if (slip && !fields.has('equation')) throw shapeFault(`"${entry.name}" has no "equation".`, entry.at, fix);
    const lines = this.findings.source.stepsIn(textOf(required(fields, 'equation', entry)));
    if (lines.length === 0) throw shapeFault(`The theorem "${entry.name}" has no steps.`, entry.at);
    const steps = lines.map((line) => this.orGap(() => readStep(line, this.shadowed), 'steps'));
    const declared = this.declared(fields);
    if (declared && steps.every((step) => step !== undefined)) {
      this.compareVars(fields, declared, steps.flatMap(equationsOf));
    }
    return { name: entry.name, steps, assume: this.assumptions(fields) };
  }

  private calculation(entry: Field): Calculation {
    const fields = fieldsOf(entry, `The calculation "${entry.name}"`);
    const field = (name: string): Field => required(fields, name, entry);
    const names = [...namesIn(field('vars')).keys()];
    if (names.length === 0) throw new FormatFault('bad-vars', '"vars" is empty.', field('vars').at);
    const numbers = itemsOf(field('values')).map((item) => numberOf(item, 'values'));
    if (numbers.length !== names.length) {
      throw shapeFault(`"values" has ${numbers.length} items and "vars" has ${names.length}.`, field('values').at);
    }
    const formula = readExpression(this.findings.source.formulaIn(textOf(field('equation'))), constantsAmong(names));
    const missing = symbolsOf(formula.expr).filter(
      (name) => !names.includes(name) && !dummiesIn(formula.expr).includes(name),
    );
    if (missing.length > 0) throw new FormatFault('bad-vars', `vars lacks ${missing.join(', ')}.`, field('vars').at);
    const tolerance = numberOf(field('tolerance').value, 'tolerance');
    if (tolerance.sign < 0)
      throw new FormatFault('bad-number', '"tolerance" is negative.', field('tolerance').value.at);
    const expected = field('expected_value').value;
    const target = slice(textOf(field('expected_symbol')), 0);
    return {
      name: entry.name,
      formula,
      values: new Map(names.map((name, at) => [name, numbers[at] ?? Rational.ZERO])),
      tolerance,
      expected: {
        value: numberOf(expected, 'expected_value'),
        text: 'span' in expected ? expected.span.text : '',
        at: expected.at,
      },
      target: { name: readName(target.text) ?? target.text, at: target.at(0) },
    };
  }

  private entries(section: Field | undefined): Field[] {
    if (!section) return [];
    return [...(this.orGap(() => fieldsOf(section, `"${section.name}"`))?.values() ?? [])];
  }

  derivation(top: Value): Derivation | undefined {
    const fields = this.attempt(() => {
      const file = { name: 'The file', at: top.at, value: top };
      if (top.kind === 'empty') throw new FormatFault('empty-input', 'The file is empty.', 0);
      const found = fieldsOf(file, 'The top level', 'A derivation starts with "axioms:".');
      if (found.has('axioms')) return found;
      const slip = closestWord('axioms', found.keys());
      throw new FormatFault(
        'missing-field',
        'The file has no "axioms".',
        top.at,
        slip && `Rename "${slip}" to "axioms".`,
      );
    });
    if (!fields) return undefined;
    const [assume, calculations] = [fields.get('assume')?.value, fields.get('calculations')];
    const reserved = ['axioms', 'calculations', ...(assume?.kind === 'map' ? [] : ['assume'])];
    return {
      axioms: this.entries(fields.get('axioms')).flatMap((entry) => this.orGap(() => this.axiom(entry)) ?? []),
      theorems: [...fields.values()]
        .filter(({ name }) => !reserved.includes(name))
        .flatMap((entry) => this.orGap(() => this.theorem(entry)) ?? []),
      calculations: this.entries(calculations?.value.kind === 'empty' ? undefined : calculations).flatMap(
        (entry) => this.attempt(() => this.calculation(entry)) ?? [],
      ),
      assume: reserved.includes('assume') ? this.assumptions(fields) : [],
      incomplete: this.incomplete,
    };
  }
}

/** Reads all that can be read of a file, and records every fault in its shape. */
export function readDerivation(findings: Findings): Derivation | undefined {
  const top = readYaml(findings.source, findings);
  return top && new Reader(findings).derivation(top);
}
