'use client';

export { ErrorPage as default } from '@/shell/dead-ends';
