export * from './flag-changes';
export type { InlineAnswers } from './inline-files';
export * from './score-sitting';
export * from './submit-responses';
export * from './upload-once';
