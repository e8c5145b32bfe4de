export * from '../../solve/algebra/polynomial.js';
