import type { DiagramKind } from '../diagram.js';
import { algebraTiles } from './algebra-tiles.js';
import { areaModel } from './area-model.js';
import { balance } from './balance.js';
import { barModel } from './bar-model.js';
import { bars } from './bars.js';
import { chips } from './chips.js';
import { completedSquare } from './completed-square.js';
import { frequencies } from './data/frequencies.js';
import { boxPlots, stemAndLeaf } from './data/lists.js';
import { pieChart } from './data/pie-chart.js';
import { boxPlot, distances } from './data/spread.js';
import { twoWayTable, venn } from './data/two-sets.js';
import { divisionColumns, finerCuts } from './digits.js';
import { dotPlot } from './dot-plot.js';
import { doubleNumberLine } from './double-number-line.js';
import { expressionTree } from './expression-tree.js';
import { factorChips } from './factor-chips.js';
import { factorTree } from './factor-tree.js';
import { fractionBars } from './fraction-bars.js';
import { fractionGrid } from './fraction-grid.js';
import { liveAreaModel } from './live/area.js';
import { liveBalance } from './live/balance.js';
import { liveBarModel } from './live/bar-model.js';
import { liveBars, liveDotPlot } from './live/charts.js';
import { liveChips, liveFactorChips } from './live/chips.js';
import { liveFractionBars, liveFractionGrid } from './live/fractions.js';
import { liveJumps } from './live/jumps.js';
import { laidAlong } from './live/laid-along.js';
import { movable } from './live/motion.js';
import { livePointShift } from './live/point.js';
import { readout } from './live/readout.js';
import { liveShape } from './live/shape.js';
import { liveTape } from './live/tape.js';
import { liveTiles } from './live/tiles.js';
import { liveTree } from './live/tree.js';
import { longDivision, syntheticDivision } from './long-division.js';
import { net } from './net.js';
import { numberJumps } from './number-jumps.js';
import { numberLine } from './number-line.js';
import { outcomeGrid } from './outcome-grid.js';
import { pascalTriangle } from './pascal-triangle.js';
import { pointShift } from './point-shift.js';
import { primeColumns } from './prime-columns.js';
import { probabilityTree } from './probability-tree.js';
import { shape } from './shape.js';
import { systemGrid } from './system-grid.js';
import { liveTable, table } from './table.js';
import { tape } from './tape.js';

/** Every diagram that a scene can use. */
export const DIAGRAMS: readonly DiagramKind[] = [
  // One to a line.
  movable(balance, liveBalance, 'letters'),
  completedSquare,
  numberLine,
  systemGrid,
  movable(algebraTiles, liveTiles, 'letters'),
  movable(areaModel, liveAreaModel, 'letters'),
  movable(factorChips, liveFactorChips, 'letters'),
  longDivision,
  syntheticDivision,
  pascalTriangle,
  movable(expressionTree, liveTree, 'letters'),
  movable(numberJumps, liveJumps, 'numbers'),
  movable(pointShift, livePointShift, 'numbers'),
  movable(fractionBars, liveFractionBars, 'numbers'),
  movable(fractionGrid, liveFractionGrid, 'numbers'),
  laidAlong,
  factorTree,
  primeColumns,
  movable(barModel, liveBarModel, 'letters'),
  movable(tape, liveTape, 'letters'),
  movable(table, liveTable, 'letters'),
  doubleNumberLine,
  movable(shape, liveShape, 'numbers'),
  outcomeGrid,
  probabilityTree,
  movable(chips, liveChips, 'letters'),
  movable(dotPlot, liveDotPlot, 'numbers'),
  movable(bars, liveBars, 'numbers'),
  readout,
  divisionColumns,
  finerCuts,
  twoWayTable,
  venn,
  pieChart,
  boxPlot,
  boxPlots,
  stemAndLeaf,
  distances,
  frequencies,
  net,
];
