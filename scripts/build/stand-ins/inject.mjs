export { Segmenter as 'Intl.Segmenter' } from './segmenter.mjs';
