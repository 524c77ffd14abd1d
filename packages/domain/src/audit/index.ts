export * from './find-audit-events';
export * from './record-audit';
