import { InputError } from '@earnest/core/common';

export interface Place {
  file: string;
  /** As a spreadsheet numbers them, from 1. */
  row?: number;
  column?: string;
}

/** A fault at a place in a user's file. `problem` gives the cause and then the remedy. */
export class FileError extends InputError {
  constructor({ file, row, column }: Place, problem: string) {
    const place = [file, row && `row ${row}`, column && `column "${column}"`].filter(Boolean);
    super(`${place.join(', ')}: ${problem}`);
  }
}
