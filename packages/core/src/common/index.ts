export * from './indexes';
export * from './input-error';
export * from './json';
export * from './notice';
export * from './progress';
export * from './table';
export * from './table-of';
export * from './version';
