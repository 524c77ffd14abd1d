import './analysis-mutations';
import './analysis';
import './bundle-route';
import './cohort-mutations';
import './cohort';
import './comparison';
import './research-policy';
import './research-runs';
