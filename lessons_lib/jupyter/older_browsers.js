// anywidget calls this, which iPadOS lacks before 17.4.
AbortSignal.any ??= (/** @type {Iterable<AbortSignal>} */ signals) => {
  const joint = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) joint.abort(signal.reason);
    signal.addEventListener("abort", () => joint.abort(signal.reason), { signal: joint.signal });
  }
  return joint.signal;
};
