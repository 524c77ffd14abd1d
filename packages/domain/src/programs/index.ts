export * from './flag-changes';
export * from './upload-once';
