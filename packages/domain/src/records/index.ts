export * from './load-records';
