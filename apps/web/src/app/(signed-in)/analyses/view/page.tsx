export { AnalysisPage as default } from '@/features/analyses/analysis-page';
