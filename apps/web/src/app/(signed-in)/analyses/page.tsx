export { AnalysisListPage as default } from '@/features/analyses/analysis-list-page';
