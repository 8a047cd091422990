/** The web page that guests play on. */
export const page = {
  /** The server writes these into the HTML, so that they show even where the script cannot run. */
  html: {
    /** This is the catalog's language tag, by which a screen reader picks its voice. */
    language: 'en',
    failed: 'The game cannot be shown. This browser may be too old, or something has failed.',
    needsScript: 'This game needs JavaScript.',
    reload: 'Reload the page',
  },
  notFound: "Not found. Check the address on the host's screen.",
};
