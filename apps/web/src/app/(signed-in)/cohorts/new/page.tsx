export { NewCohortPage as default } from '@/features/cohorts/new-cohort-page';
