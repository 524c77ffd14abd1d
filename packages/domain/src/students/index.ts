export * from './find-schools';
export * from './find-students';
