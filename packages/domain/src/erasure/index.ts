export * from './erase-student';
export * from './export-student';
