export * from './find-tests';
