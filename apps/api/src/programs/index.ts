import './flag-changes';
import './student-lookup';
