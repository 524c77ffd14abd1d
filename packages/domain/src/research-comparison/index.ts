export * from './compare-runs';
