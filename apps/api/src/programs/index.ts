import './flag-changes';
import './responses-submit';
import './sitting-score';
import './student-lookup';
