import './viewer';
