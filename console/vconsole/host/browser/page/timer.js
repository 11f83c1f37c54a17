// A worker, whose timers a hidden tab does not slow down.
setInterval(() => postMessage(0), 50);
