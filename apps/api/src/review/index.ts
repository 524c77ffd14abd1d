import './assignment';
import './case-report';
import './review-mutations';
