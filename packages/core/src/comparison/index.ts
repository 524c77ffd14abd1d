export * from './equal-means';
export * from './estimates';
export * from './measures';
export * from './samples';
