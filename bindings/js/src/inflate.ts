// Loaded by `require`, so that fflate builds its tables only where there is no zlib.
export { inflateSync } from 'fflate/browser';
