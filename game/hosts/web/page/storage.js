// Kept for this tab only, because school laptops are shared. The game runs without it.

var prefix = `hot-or-cold ${location.pathname} `;

/** @param {string} key */
export function recall(key) {
  try {
    return sessionStorage.getItem(prefix + key);
  } catch {
    return null;
  }
}

/**
 * Returns whether it was kept. A value that is not kept leaves no older one behind.
 * @param {string} key
 * @param {string | null} value
 */
export function keep(key, value) {
  try {
    sessionStorage.removeItem(prefix + key);
    if (value !== null) sessionStorage.setItem(prefix + key, value);
    return value !== null;
  } catch {
    return false;
  }
}
