export * from './exam-tables';
export * from './read-exam';
