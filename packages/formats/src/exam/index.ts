export * from './exam-file-tables';
export * from './exam-tables';
export * from './read-exam';
export { examReadingSettings } from './settings';
