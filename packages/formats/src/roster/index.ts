export * from './read-roster';
export type * from './roster';
