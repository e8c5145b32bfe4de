import type { Instruction, Term } from './program.js';

export interface Machine {
  read(term: Term): number;
  write(register: number, value: number): void;
}

type Operation = (...operands: number[]) => number;

/** Whether two doubles differ by no more than their rounding errors. */
export const near = (a: number, b: number): boolean => Math.abs(a - b) <= 1e-12 + 1e-11 * Math.abs(a);

const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : Math.abs(a));

// Statements are 1 or 0. Any other name is a function of Math.
const OPERATIONS: Record<string, Operation> = {
  '+': (...terms) => terms.reduce((a, b) => (Math.abs(a + b) < 1e-13 * Math.abs(a) ? 0 : a + b)),
  '*': (...factors) => factors.reduce((a, b) => a * b),
  '-': (a) => -a,
  '/': (a, b) => (b ? a / b : NaN),
  '=': (a, b) => +near(a, b),
  '<': (a, b) => +(a < b && !near(a, b)),
  '<=': (a, b) => +(a < b || near(a, b)),
  '?': (test, a, b) => (test ? a : b),
  floor: (a) => Math.floor(a + 1e-9),
  nth: (rank, ...items) => items.sort((a, b) => a - b)[rank] as number,
  gcd,
};

/** Runs a numeric program. A register is worked out when it is first read after an input changes. */
export function createMachine(code: readonly Instruction[]): Machine {
  const values = code.map(Number);
  const stamps = code.map(() => 0);
  let epoch = 1;

  const write = (register: number, value: number): void => {
    values[register] = value;
    epoch++;
  };

  const run = (name: string, operands: Term[]): number => {
    if (name !== 'Σ' && name !== 'Π') {
      return (OPERATIONS[name] ?? (Math[name as 'max'] as Operation))(...operands.map(read));
    }
    const [[counter], from, to, body] = operands as [[number], Term, Term, Term];
    const [first, last] = [read(from), read(to)];
    if (!(last - first < 1e5)) return NaN;
    let total = +(name === 'Π');
    for (let at = first; at <= last; at++) {
      write(counter, at);
      total = name === 'Π' ? total * read(body) : total + read(body);
    }
    return total;
  };

  const read = (term: Term): number => {
    if (typeof term === 'number') return term;
    const [register] = term;
    const instruction = code[register] as Instruction;
    if (typeof instruction !== 'number' && stamps[register] !== epoch) {
      values[register] = run(instruction[0], instruction.slice(1) as Term[]);
      stamps[register] = epoch;
    }
    return values[register] as number;
  };

  return { read, write };
}
