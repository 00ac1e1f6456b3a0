/** Written into the service worker by tools/site/assemble.py. */
declare const BUILD: {
  precache: { url: string; revision: string | null; integrity?: string }[];
  pageNames: string[];
};
