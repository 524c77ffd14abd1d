import './flag-counts';
import './flag-rate-queries';
