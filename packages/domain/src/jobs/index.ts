export * from './job';
export * from './watch-job';
