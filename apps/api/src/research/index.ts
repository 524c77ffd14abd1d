import './analysis-mutations';
import './analysis';
import './cohort-mutations';
import './cohort';
import './research-policy';
import './research-runs';
