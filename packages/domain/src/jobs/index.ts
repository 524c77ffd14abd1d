export * from './job';
export * from './watch-job';
export * from './requeue';
