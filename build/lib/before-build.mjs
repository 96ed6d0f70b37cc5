/** Tells electron-builder that the packages are seen to, so that it neither rebuilds them nor asks npm to list them. */
export const beforeBuild = () => false;
