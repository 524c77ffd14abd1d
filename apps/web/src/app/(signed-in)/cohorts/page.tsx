export { CohortListPage as default } from '@/features/cohorts/cohort-list-page';
