export * from './export-flags';
export * from './find-flags';
export * from './flag-revision';
export * from './raise-flags';
