export * from './draws';
export * from './exam-settings';
export * from './simulate-exam';
