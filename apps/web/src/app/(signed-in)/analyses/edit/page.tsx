export { EditAnalysisPage as default } from '@/features/analyses/analysis-form-pages';
