export { NewAnalysisPage as default } from '@/features/analyses/analysis-form-pages';
