export * from './find-lessons';
export * from './lesson-gaming';
