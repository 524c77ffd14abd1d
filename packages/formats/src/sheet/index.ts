export * from './cells';
export * from './file-error';
export * from './file-kind';
export * from './header';
export * from './input-file';
export * from './limits';
export * from './read-sheet';
export * from './student-columns';
