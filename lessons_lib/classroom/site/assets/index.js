/** The index: each lesson's progress, an early start on Python, and forgetting changes to code. */
const { search } = new URL(import.meta.url);
const { progress } = await import(`./reader/progress.js${search}`);

const button = /** @type {HTMLButtonElement} */ (document.querySelector("button"));
const outcome = /** @type {HTMLElement} */ (document.querySelector("[role=status]"));
const { database = "", question, done, blocked } = button.dataset;

function showProgress() {
  const { student, solved } = progress();
  for (const place of document.querySelectorAll("#student")) place.textContent = student;
  for (const bar of document.querySelectorAll("progress")) {
    bar.value = solved[decodeURIComponent(bar.closest("a")?.pathname.split("/").pop() ?? "")] ?? 0;
    bar.parentElement?.toggleAttribute("hidden", !bar.value);
    bar.nextElementSibling?.replaceChildren(`${bar.value}/${bar.max}`);
  }
}
showProgress();
addEventListener("pageshow", showProgress);

// Saved work is kept elsewhere.
button.addEventListener("click", () => {
  if (!confirm(question)) return;
  const edits = `Bridges and Sprouts code ${new URL("lessons/", import.meta.url).pathname}`;
  for (const key of Object.keys(localStorage)) if (key.startsWith(edits)) localStorage.removeItem(key);
  const request = indexedDB.deleteDatabase(database);
  request.onsuccess = () => (outcome.textContent = done ?? "");
  request.onblocked = () => (outcome.textContent = blocked ?? "");
});

// Python cannot outlive this page, but its files can be on their way while the student chooses.
for (const name of ["pyodide.asm.wasm", `python_stdlib.zip${search}`, `libraries.zip${search}`, `course.zip${search}`]) {
  fetch(`kernel/${name}`).then((response) => response.blob()).catch(() => {});
}

export {};
