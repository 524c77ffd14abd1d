import swc from '@swc/jest';

// Jest's sandbox makes each look-up of a global slow, and the numerical code makes millions.
// This stands on the source's first line, so that line numbers hold.
const LOCAL_GLOBALS = 'const { Math, Number, Infinity, NaN } = globalThis;';
const transformer = swc.createTransformer({ jsc: { target: 'es2023' } });

export default {
  getCacheKey: transformer.getCacheKey,
  process: (source, ...rest) => transformer.process(LOCAL_GLOBALS + source, ...rest),
};
