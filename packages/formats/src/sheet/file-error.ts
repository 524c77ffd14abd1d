import { InputError } from '@earnest/core/common';

export interface Place {
  file: string;
  /** As a spreadsheet numbers them, from 1. */
  row?: number;
  column?: string;
}

/** A fault at a place in a user's file. `problem` gives the cause and then the remedy. */
export class FileError extends InputError {
  constructor(
    readonly place: Place,
    readonly problem: string,
  ) {
    const { file, row, column } = place;
    const parts = [file, row && `row ${row}`, column && `column "${column}"`].filter(Boolean);
    super(`${parts.join(', ')}: ${problem}`);
  }
}
