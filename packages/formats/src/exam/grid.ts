export type GridValues = Uint8Array | Float32Array;

/** A students × items matrix that grows in both directions as a file is read. */
export class Grid<Values extends GridValues = GridValues> {
  values: Values;
  /** The distance from one student's cells to the next's. */
  stride = 0;
  private capacity = 0;

  constructor(
    private readonly ArrayType: new (length: number) => Values,
    /** The value of a cell that was never written. */
    readonly blank: number,
    private readonly expectedStudents = 1024,
  ) {
    this.values = new ArrayType(0);
  }

  makeRoom(students: number, items: number): void {
    if (students <= this.capacity && items <= this.stride) return;
    const grown = (now: number, needed: number, least: number): number =>
      needed <= now ? now : Math.max(needed, least, Math.ceil(now * 1.5));
    this.resize(
      grown(this.capacity, students, this.expectedStudents),
      grown(this.stride, items, 0),
    );
  }

  /** The matrix with no room to spare. */
  trimmed(students: number, items: number): Values {
    if (students !== this.capacity || items !== this.stride) this.resize(students, items);
    return this.values;
  }

  private resize(capacity: number, stride: number): void {
    const next = new this.ArrayType(capacity * stride);
    next.fill(this.blank);
    const students = Math.min(capacity, this.capacity);
    if (stride === this.stride) next.set(this.values.subarray(0, students * stride));
    else {
      const items = Math.min(stride, this.stride);
      for (let student = 0, from = 0; student < students; student++, from += this.stride)
        next.set(this.values.subarray(from, from + items), student * stride);
    }
    [this.values, this.capacity, this.stride] = [next, capacity, stride];
  }
}
