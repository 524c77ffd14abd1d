export { FlagListPage as default } from '@/features/flags/flag-list-page';
