export * from './flag-rates';
export * from './superseded-results';
