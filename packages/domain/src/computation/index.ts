export * from './packed-results';
export * from './stored-table';
export * from './tasks';
