// This folder is the app's root, though the repository above it has a lock file too.
export default { turbopack: { root: import.meta.dirname } };
