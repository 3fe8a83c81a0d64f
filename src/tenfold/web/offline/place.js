// Where this copy of the app lives. Sites on one origin share its storage, so each names its own by its path.

/** The folder of this version of the client. */
export const APP = new URL("../", import.meta.url);
export const SITE = new URL("../", APP);

/** The name of the site's channel. It is the same in every version. */
export const SITE_NAME = `tenfold ${SITE.pathname}`;

/** Each person on a device has a database of their own. @param {string} person */
export const databaseOf = (person) => (person ? `${SITE_NAME} ${person}` : SITE_NAME);

/** The name of this version's cache, and of the lock that keeps it. The service worker derives it too. */
export const VERSION_NAME = `${SITE_NAME} ${APP.pathname.split("/").at(-2)}`;
