import './assignment';
import './case-report';
import './peer-ratios';
import './review-mutations';
