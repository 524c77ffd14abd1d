export { TestListPage as default } from '@/features/tests/test-list-page';
