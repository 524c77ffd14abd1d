export { AttributesPage as default } from '@/features/cohorts/attributes-page';
