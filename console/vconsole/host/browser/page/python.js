// Downloads Python and the console, keeps them for the next visit, and starts them.

const TOO_OLD = "This browser is too old to run the game. Try a recent Chrome, Firefox or Safari.";
const FAILED = "The game could not be downloaded. Check your connection, and reload the page.";
const EMPTY_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...Array(18).fill(0)]);
const INFLATED = "X-Inflated";
const PATIENCE_MS = 1000;
const HOME = new URL("..", import.meta.url);

export async function startPython(site, onProgress) {
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream) throw new Error(TOO_OLD);
  const { archives, folder, lock } = site.python;
  const total = Object.values(archives).reduce((sum, size) => sum + size);
  let done = 0;
  const count = (size) => onProgress(Math.min(1, (done += size) / total));
  const coming = Object.entries(archives).map(([name, size]) =>
    download(new URL(name, HOME), size, count),
  );
  const kept = Promise.all(coming).then(workOffline).catch(() => {}); // as in a private window
  const [{ loadPyodide }, engine, module, ...contents] = await Promise.all([
    import("./pyodide.js"),
    import("./pyodide.asm.js"),
    coming[0].then((file) => undamaged(file, compile(file, kept))),
    ...coming.slice(1).map((each) => each.then((file) => undamaged(file, unpack(file.response)))),
  ]).catch((cause) => {
    const old = cause instanceof SyntaxError || cause instanceof WebAssembly.CompileError;
    throw new Error(old ? TOO_OLD : FAILED, { cause });
  });

  // Pyodide takes no compiled module: it would fetch its own, and wait for ever if that failed.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (_, imports) => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  const nothing = URL.createObjectURL(new Blob([EMPTY_ZIP]));
  const pyodide = await loadPyodide({
    indexURL: `${nothing}#`, // Pyodide adds a file's name, which the # makes harmless
    stdLibURL: nothing,
    packageBaseUrl: HOME.href,
    lockFileContents: lock,
    createPyodideModule: engine.default,
    env: { PYTHONPATH: folder }, // the standard library is there, and not in its zip
    stdin: () => null,
    fsInit(FS) {
      for (const [name, data] of contents.flat()) {
        FS.mkdirTree(folder + name.slice(0, name.lastIndexOf("/") + 1));
        FS.writeFile(folder + name, data, { canOwn: true });
      }
    },
  });
  pyodide.pyimport("gc").set_threshold(300_000); // as host/collector.py does, before it can load
  return pyodide;
}

// It is sw.js's cache too, which so has no need to download these files again.
const opened = () => caches.open(`vconsole ${HOME}`);

// The files are kept inflated, which spares the next visit that work. Resolves once sw.js serves them.
async function workOffline(downloads) {
  const [cache, workers] = [await opened(), navigator.serviceWorker];
  for (const { url, fresh } of downloads) if (fresh) await cache.put(url, fresh());
  const taken = new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
  await workers.register(new URL("sw.js", HOME));
  if (!workers.controller) await taken;
}

async function download(url, size, count) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  if (response.headers.has(INFLATED)) return count(size), { url, response };
  const bytes = await inflated(response, count).arrayBuffer();
  const headers = { [INFLATED]: "yes", "Content-Type": "application/wasm" };
  const fresh = () => new Response(bytes, { headers });
  return { url, fresh, response: fresh() };
}

// Chrome keeps the machine code of a module that it fetched, which halves the next visit's start.
async function compile({ url, fresh, response }, kept) {
  if (fresh) {
    await Promise.race([kept, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
    const served = navigator.serviceWorker?.controller && (await fetch(url).catch(() => null));
    if (served?.headers.has(INFLATED)) response = served;
    else served?.body.cancel();
  }
  return WebAssembly.compileStreaming(response);
}

// What was kept may be what is damaged. A fresh file has passed gzip's own check.
async function undamaged({ url, fresh }, reading) {
  try {
    return await reading;
  } catch (cause) {
    if (fresh) throw cause;
    await (await opened()).delete(url);
    throw new Error(`${url} is damaged`, { cause });
  }
}

function inflated({ body }, count) {
  const counter = new TransformStream({
    transform(chunk, stream) {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  return new Response(body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip")));
}

// A line of JSON with each file's path and size, and then the files.
async function unpack(response) {
  const bytes = new Uint8Array(await response.arrayBuffer());
  let at = bytes.indexOf(10) + 1;
  const listing = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return listing.map(([name, size]) => [name, bytes.subarray(at, (at += size))]);
}
