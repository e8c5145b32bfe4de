import { tuple, ZERO } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { number } from '../../numbers.js';
import { anyOf, maybe, type Parser, several, token } from '../../parser.js';
import { say } from '../../pattern.js';

/** "AB", "PQR": so many different capitals. */
export const capitals = (least: number, most = least): Parser<string> =>
  token(({ written }) =>
    /^[A-Z]+$/.test(written) &&
    new Set(written).size === written.length &&
    written.length >= least &&
    written.length <= most
      ? written
      : undefined,
  );

export const pair: Parser<Expr> = say`\( ${number} ,|; ${number} \)`.as((x, y) => tuple(x, y));
export const place: Parser<Expr> = anyOf(
  say`[the] [point] ${maybe(capitals(1))} [=] ${pair}`.as((_, point) => point),
  say`[the] origin [o] [\( 0 , 0 \)]`.means(tuple(ZERO, ZERO)),
);

export interface Corner {
  readonly at: Expr;
  readonly letter?: string;
  readonly isImage?: boolean;
}

export const prime = say`'|′|’`;
const corner: Parser<Corner> = anyOf<Corner>(
  pair.map((at) => ({ at })),
  say`${capitals(1)} ${maybe(prime)} [=|at|is] ${pair}`.as((letter, mark, at) => ({ at, letter, isImage: !!mark })),
);

/** Points in a row, none or all of them with a prime. */
export const corners: Parser<readonly Corner[]> = several(corner, say`[,|;] [and|&]`).where((all) =>
  all.every(({ isImage }) => !isImage === !all[0]?.isImage),
);
