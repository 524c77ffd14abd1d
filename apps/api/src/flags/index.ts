import './flag-enums';
import './flag-events';
import './flag-list';
import './flag';
