export { CohortPage as default } from '@/features/cohorts/cohort-page';
