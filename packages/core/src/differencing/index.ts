export * from './bayes-factor';
export * from './evidence-band';
export * from './flag-rule';
export * from './honest-difference';
export * from './prevalence';
export * from './score-differences';
export * from './set-pair';
