export * from './simulate-exam';
