export * from './exam-tables';
export * from './read-exam';
export { examReadingSettings } from './settings';
