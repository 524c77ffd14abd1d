export * from './attribute-values';
export * from './cohort-filter';
export * from './define-cohort';
export * from './find-cohorts';
export * from './set-policy';
