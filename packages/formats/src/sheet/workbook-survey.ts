import { LIMITS, overLimit } from './limits';
import type { ZipEntry } from './zip';

const REMEDY = 'Save the sheet as CSV, which may be far larger.';
/** The opening tag of a row, or of a cell that is not empty, and the cell's value if it is whole. */
const ADDRESSED = /\sr=["']([A-Z]*)(\d+)["']([^<>]{0,80})(?<!\/)>(?:<v>(\d+)<)?/g;

export function paddedKey(row: number, column: number, value: unknown): string {
  return `${row},${column},${value}`;
}

/**
 * Looks through a workbook for two things that the library does not offer. It holds every sheet as
 * a full rectangle, so one far-off cell could exhaust memory: that is refused here. And it ignores
 * formats such as 00000, which keep an id's leading zeros: this returns those cells' digit counts.
 */
export async function surveyWorkbook(
  entries: readonly ZipEntry[],
  file: string,
): Promise<Map<string, number>> {
  const parts = entries.filter(({ path }) => /\.(xml|rels)$/i.test(path));
  if (parts.reduce((bytes, { size }) => bytes + size, 0) > LIMITS.workbookBytes)
    throw overLimit({ file: `${file}, unzipped` }, LIMITS.workbookBytes, 'byte', REMEDY);
  const digitsOfStyle = await paddingStyles(parts.find(({ path }) => path === 'xl/styles.xml'));
  const padded = new Map<string, number>();
  let cells = 0;
  for (const part of parts) {
    let [rows, columns] = [0, 1];
    for await (const xml of overlappingText(part)) {
      for (const [, letters, row, attributes, value] of xml.matchAll(ADDRESSED)) {
        const column = columnNumber(letters);
        rows = Math.max(rows, Number(row));
        columns = Math.max(columns, column);
        const digits =
          value &&
          digitsOfStyle.size > 0 &&
          digitsOfStyle.get(/ s="(\d+)"/.exec(attributes)?.[1] ?? '');
        if (digits && !/ t="[^n]/.test(attributes))
          padded.set(paddedKey(Number(row), column, value), digits);
      }
      if (cells + rows * columns > LIMITS.workbookCells)
        throw overLimit({ file }, LIMITS.workbookCells, 'cell', REMEDY);
    }
    cells += rows * columns;
  }
  return padded;
}

/** By a style's number, the digits that its format pads to. */
async function paddingStyles(styles?: ZipEntry): Promise<Map<string, number>> {
  let xml = '';
  for await (const chunk of styles?.open() ?? []) xml += Buffer.from(chunk).toString('latin1');
  const formatIn = (tag: string): string | undefined => /numFmtId="(\d+)"/.exec(tag)?.[1];
  const digits = new Map(
    (xml.match(/<numFmt [^<>]*/g) ?? []).map((tag) => [
      formatIn(tag),
      /formatCode="(0{2,30})"/.exec(tag)?.[1].length,
    ]),
  );
  const cellStyles = xml.slice(xml.indexOf('<cellXfs')).match(/<xf\b[^<>]*/g) ?? [];
  return new Map(
    cellStyles.flatMap((tag, style) => {
      const count = digits.get(formatIn(tag));
      return count ? [[String(style), count] as const] : [];
    }),
  );
}

/** Each piece repeats the end of the last, so that no tag is missed for being cut in two. */
async function* overlappingText(part: ZipEntry): AsyncGenerator<string> {
  let text = '';
  for await (const chunk of part.open())
    yield (text = text.slice(-150) + Buffer.from(chunk).toString('latin1'));
}

function columnNumber(letters: string): number {
  let number = 0;
  for (let at = 0; at < letters.length; at++) number = number * 26 + letters.charCodeAt(at) - 64;
  return number;
}
