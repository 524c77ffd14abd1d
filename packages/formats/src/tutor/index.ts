export * from './detector-file';
export * from './read-feature-table';
export { readObservations } from './read-observations';
export * from './read-tutor';
export * from './settings';
export * from './tutor-tables';
