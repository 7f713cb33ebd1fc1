/** The students who have joined a class on this device, each with their key to it. */

/** @typedef {{key: string, name: string, room: string, code?: string, unsent?: boolean}} Member */

const STORE = "Bridges and Sprouts class";
const VERSION = 1;

/** @returns {{seated: string, members: Record<string, Member>}} By id, in order of joining. */
export function membership() {
  try {
    const stored = JSON.parse(localStorage.getItem(STORE) ?? "{}");
    if (stored.version === VERSION) return stored;
  } catch {
    // With no storage, nobody has joined.
  }
  return { seated: "", members: {} };
}

/** @param {(stored: ReturnType<typeof membership>) => unknown} change */
export function amend(change) {
  const stored = membership();
  change(stored);
  localStorage.setItem(STORE, JSON.stringify({ ...stored, version: VERSION }));
}

/**
 * The lessons in this tab will not ask who is there, until someone says in any tab.
 * @param {string} student Or "" for nobody.
 */
export function seat(student) {
  amend((stored) => (stored.seated = student));
  sessionStorage.setItem(STORE, student);
}

export function seatedHere() {
  const { seated, members } = membership();
  return seated in members && seated === sessionStorage.getItem(STORE) ? seated : "";
}
