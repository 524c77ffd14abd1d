export * from './find-schools';
export * from './find-students';
export * from './student-work';
