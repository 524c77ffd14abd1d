import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '@earnest/core/common';
import { formulaText, parseDetector, type Detector } from '@earnest/core/gaming';
import { FileError, type InputFile } from '../sheet';

const LONGEST_FILE = 1_000_000;

/** The formula is there for people. Only the terms are read back. */
export function detectorJson(detector: Detector): string {
  return `${JSON.stringify({ ...detector, formula: formulaText(detector) }, null, 2)}\n`;
}

export function detectorFromJson(text: string): Detector {
  try {
    return parseDetector(JSON.parse(text));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new InputError(
      'This is not a detector, because it is not JSON. Give a file written by "earnest gaming train" or exported from the dashboard.',
    );
  }
}

export async function readDetector(file: InputFile): Promise<Detector> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of file.open()) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length > LONGEST_FILE)
      throw new FileError(
        { file: file.name },
        'this is too large to be a detector. Check which file goes where.',
      );
  }
  try {
    return detectorFromJson(legacyHookDecode(bytes));
  } catch (error) {
    throw error instanceof InputError ? new FileError({ file: file.name }, error.message) : error;
  }
}
