import './lesson';
