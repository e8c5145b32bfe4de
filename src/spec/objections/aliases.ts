import { call, equation, product, symbol } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import type { Ledger } from '../ledger.js';
import type { SceneModel } from '../scene/scene.js';

function isNumber(name: string, scene: SceneModel): boolean {
  return scene.premises.ranges.has(name) || scene.object(name)?.result.kind === 'maths';
}

const isLetteredPoint = (name: string, scene: SceneModel): boolean =>
  /^[A-Z]$/.test(name) && scene.object(name)?.result.kind === 'point';

/** What a reader takes a name to mean, if the rest of the scene already gives it a meaning. */
function plainMeaning(shown: string, own: string, scene: SceneModel): Expr | undefined {
  if (shown !== own && isNumber(shown, scene)) return symbol(shown);
  if (shown.length !== 2) return undefined;
  const letters = [...shown];
  if (letters.every((letter) => isLetteredPoint(letter, scene)))
    return call('length', ...letters.map((letter) => symbol(letter)));
  const isProduct = scene.object(own)?.result.kind === 'maths' && letters.every((letter) => isNumber(letter, scene));
  return isProduct ? product(...letters.map((letter) => symbol(letter))) : undefined;
}

/** A number or a segment that is shown as `ab`, `AB` or `c` must be that, or a true claim would read as a false one. */
export function aliasReasons(ledger: Ledger): string[] {
  const { scene } = ledger;
  return scene.objects().flatMap(({ name, path, style, result }) => {
    const letter = (style.label ?? style.name)?.replaceAll('$', '') ?? '';
    if (result.kind === 'point' && letter !== name && [letter, name].every((each) => isLetteredPoint(each, scene))) {
      const outcome = scene.faults.attempt(path, letter, () =>
        ledger.check('', equation(symbol(name), symbol(letter))),
      );
      return outcome?.status === 'proved'
        ? []
        : `${path}: "${letter}" is the name of another point. Label each point with its own letter.`;
    }
    if (result.kind !== 'maths' && !(result.kind === 'line' && result.extent === 'segment')) return [];
    const shown = style.name ?? name;
    const meaning = plainMeaning(shown, name, scene);
    if (!meaning) return [];
    const outcome = scene.faults.attempt(path, shown, () => ledger.check('', equation(symbol(name), meaning)));
    return outcome?.status === 'proved'
      ? []
      : `${path}: "${shown}" already means something else in this scene. Choose another name.`;
  });
}
