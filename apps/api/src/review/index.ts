import './case-report';
import './review-mutations';
