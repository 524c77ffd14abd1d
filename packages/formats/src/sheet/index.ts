export * from './file-error';
export * from './header';
export * from './input-file';
export * from './read-sheet';
