import './audit-event';
