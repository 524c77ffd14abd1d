import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import type { Notice } from '@earnest/core/common';
import { withHead, type Bytes } from './bytes';
import { FileError } from './file-error';

/** How much of a file the library looks at to name its encoding. */
const SAMPLE_BYTES = 4_000_000;
/** Small enough that a piece's rows are garbage before the collector would move them. */
const PIECE_BYTES = 1 << 16;
const DETECTION = {
  includeEncodings: ['ascii', 'utf-8', 'cp1252', 'utf-16-le', 'utf-16-be'],
  maxBytes: SAMPLE_BYTES,
};
/** The detector's names as the decoder spells them. Its other answers are all UTF-8. */
const LABELS: Record<string, string> = {
  'Windows-1252': 'windows-1252',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
};

/** The one place where bytes become text. Bytes that do not fit the encoding are never replaced. */
export function decode(bytes: Bytes, file: string, notices: Notice[]): AsyncIterable<string> {
  return withHead(bytes, SAMPLE_BYTES, async function* (head, all) {
    const { chardet } = await import('jschardet');
    const { encoding, mimeType } = chardet.detect(head, DETECTION);
    const decoder = new TextDecoder(getBOMEncoding(head) ?? LABELS[encoding ?? ''], {
      fatal: true,
    });
    if (decoder.encoding === 'windows-1252') {
      notices.push({
        code: 'encoding',
        message: `${file} was read as Windows-1252 (Western European). If any name looks wrong, save it as "CSV UTF-8".`,
      });
    }
    const textOf = (piece?: Uint8Array): string => {
      let text: string;
      try {
        text = decoder.decode(piece, { stream: piece !== undefined });
      } catch {
        throw unreadable(file, decoder.encoding, mimeType);
      }
      if (text.includes('\0')) throw unreadable(file, decoder.encoding, mimeType);
      return text;
    };
    for await (const chunk of all) {
      for (let at = 0; at < chunk.length; at += PIECE_BYTES)
        yield textOf(chunk.subarray(at, at + PIECE_BYTES));
    }
    yield textOf();
  });
}

function unreadable(file: string, encoding: string, mimeType: string | null): FileError {
  if (mimeType?.startsWith('text/')) {
    return new FileError(
      { file },
      `it starts as ${encoding.toUpperCase()} text but holds bytes that are not, or is cut short. Save it again as "CSV UTF-8".`,
    );
  }
  const kind = /^(application\/(octet-stream|x-ole|x-cfb|vnd\.ms)|$)/.test(mimeType ?? '')
    ? 'a binary file, such as an old .xls, a workbook with a password or an SPSS file'
    : `a file of the type ${mimeType}`;
  return new FileError({ file }, `this seems to be ${kind}. Save the table as CSV or xlsx.`);
}
