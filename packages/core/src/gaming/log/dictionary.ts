/** Numbers each distinct text once. The empty text is 0. */
export class Dictionary {
  readonly texts = [''];
  private readonly ids = new Map([['', 0]]);

  idOf(text: string): number {
    const known = this.ids.get(text);
    if (known !== undefined) return known;
    // A parser's cell is a slice that would keep its whole chunk of the file in memory.
    const copy = ` ${text}`.slice(1);
    this.ids.set(copy, this.texts.length);
    return this.texts.push(copy) - 1;
  }
}
