export * from './find-results';
export * from './result-context';
