/** Stored with every run. Raise it with the package's version. */
export const ENGINE_VERSION = '0.1.0';
