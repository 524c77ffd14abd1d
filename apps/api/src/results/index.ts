import './result';
