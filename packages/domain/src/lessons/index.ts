export * from './find-lessons';
