export * from './detector-file';
export * from './read-feature-table';
export type { Placement } from './read-log';
export { readObservations } from './read-observations';
export * from './read-tutor';
export * from './settings';
export * from './tutor-tables';
