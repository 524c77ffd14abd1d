export * from './end-run';
export * from './find-runs';
export * from './queue-run';
export * from './run-input';
export * from './run-job';
export * from './run-parts';
export * from './start-run';
