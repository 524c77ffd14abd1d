import { CurvePeak } from './curve-peak';
import { LogCurve } from './log-curve';
import { PatternTable, tabulateItems } from './pattern-table';
import type { StudentCurves } from './student-curves';

/** Fisher's information in the items that the selected student answered. */
export class InformationCurve {
  private readonly table: PatternTable;
  private readonly curve: LogCurve;
  private readonly reader = new CurvePeak();

  constructor(private readonly set: StudentCurves) {
    const { grid, items, packed } = set;
    this.table = new PatternTable(packed.patternBlocks, grid.size).gather(
      tabulateItems(items, grid, (response) => response.information),
    );
    this.curve = new LogCurve(grid, false);
  }

  /** Call when the selected student's pattern has changed. */
  load(): void {
    this.table.addRowsTo(this.curve.base.fill(0), this.set.student);
  }

  at(theta: number): number {
    return this.reader.valueAt(this.curve, theta);
  }
}
