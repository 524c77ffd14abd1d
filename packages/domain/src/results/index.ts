export * from './export-formats';
export * from './export-results';
export * from './find-results';
export * from './list-results';
export * from './result-context';
