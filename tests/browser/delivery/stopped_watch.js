// The loader's watchdogs count the ticks of intervals. Here they tick only in `passSeconds`.
(() => {
  const intervals = new Map();
  let lastId = 0;
  window.setInterval = (tick, ms) => {
    lastId += 1;
    intervals.set(lastId, { tick, ms });
    return lastId;
  };
  window.clearInterval = (id) => intervals.delete(id);
  window.passSeconds = (seconds) => {
    for (const [id, { tick, ms }] of [...intervals]) {
      for (let passed = ms; passed <= seconds * 1000 && intervals.has(id); passed += ms) tick();
    }
  };
})();
