import './assignment';
import './case-report';
import './peer-ratios';
import './run-cautions';
import './review-mutations';
