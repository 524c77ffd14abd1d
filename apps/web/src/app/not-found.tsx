export { NotFoundPage as default } from '@/shell/dead-ends';
