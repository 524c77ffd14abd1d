export { TestPage as default } from '@/features/tests/test-page';
