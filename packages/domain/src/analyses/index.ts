export * from './run-analysis';
export * from './stored-analyses';
