/**
 * The labels on show that lie nearer to something else than to what they name, and have no leader line.
 * This runs inside the page, so it can use nothing from outside its own body.
 */
export function inspectLabels(): string[] {
  const [POLYGON, CURVE, PATH, DOT] = [1, 4, 5, 6];
  const { shapes = [] } = JSON.parse(document.querySelector('#program')?.textContent ?? '{}');
  const kindOf = (part: SVGElement): number => shapes[Number(part.dataset.shape)]?.[0];
  const paths = [...document.querySelectorAll<SVGPathElement>('figure path:not(.rule)')];

  /** Points all along a path, which is always made of straight pieces. */
  const traces = new Map<SVGPathElement, number[][]>();
  const traceOf = (path: SVGPathElement): number[][] => {
    const trace =
      traces.get(path) ??
      (path.getAttribute('d') ?? '')
        .split('M')
        .slice(1)
        .flatMap((run) => {
          const corners = run.split(',').map((corner) => corner.split(' ').map(Number));
          return corners.flatMap(([x = 0, y = 0], at) => {
            const [toX = x, toY = y] = corners[at + 1] ?? [];
            const count = Math.ceil(Math.hypot(toX - x, toY - y) / 3) || 1;
            return Array.from({ length: count }, (_, n) => [x + ((toX - x) * n) / count, y + ((toY - y) * n) / count]);
          });
        });
    traces.set(path, trace);
    return trace;
  };

  return [...document.querySelectorAll<SVGTextElement>('figure text')].flatMap((label) => {
    const kind = kindOf(label);
    const own = paths.filter((path) => path.dataset.shape === label.dataset.shape);
    if (![POLYGON, CURVE, PATH, DOT].includes(kind) || own.some((path) => path.matches('.leader'))) return [];
    const { x, y, width, height } = label.getBBox();
    const centre = new DOMPoint(x + width / 2, y + height / 2);
    // A point is told by the middle of its label, and a line by the label's edge.
    const [wide, tall] = kind === DOT ? [0, 0] : [width / 2, height / 2];
    const gapTo = (group: SVGPathElement[]): number =>
      group.flatMap(traceOf).reduce((least, [atX = 0, atY = 0]) => {
        const [across, down] = [Math.abs(atX - centre.x) - wide, Math.abs(atY - centre.y) - tall];
        return Math.min(least, kind === DOT ? Math.hypot(across, down) : Math.max(across, down, 0));
      }, Infinity);
    const name = `label "${label.textContent}"`;
    const tolerance = height / 2;
    if (kind === POLYGON) {
      const isAway = !own.some((path) => path.isPointInFill(centre)) && gapTo(own) > tolerance;
      return isAway ? `${name} is outside its region, with no leader line` : [];
    }
    const kinds = kind === DOT ? [DOT] : [POLYGON, CURVE, PATH];
    const others = paths.filter((path) => kinds.includes(kindOf(path)) && !path.matches('.leader,.solid,.area.none'));
    return gapTo(own) > gapTo(others) + tolerance ? `${name} is nearer to something that it does not name` : [];
  });
}
