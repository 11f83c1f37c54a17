// Downloads Python and the console, keeps them for the next visit, and starts them.

const TOO_OLD = "This browser is too old to run the game. Try a recent Chrome, Firefox or Safari.";
const FAILED = "The game could not be downloaded. Check your connection, and reload the page.";
const EMPTY_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...Array(18).fill(0)]);
const INFLATED = "X-Inflated";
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
  const [{ loadPyodide }, engine, module, ...downloads] = await Promise.all([
    import("./pyodide.js"),
    import("./pyodide.asm.js"),
    coming[0].then(({ files: [[, wasm]] }) => WebAssembly.compile(wasm)),
    ...coming,
  ]).catch((cause) => {
    const old = cause instanceof SyntaxError || cause instanceof WebAssembly.CompileError;
    throw new Error(old ? TOO_OLD : FAILED, { cause });
  });
  const files = downloads.slice(1).flatMap((each) => each.files);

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
      for (const [name, data] of files) {
        FS.mkdirTree(folder + name.slice(0, name.lastIndexOf("/") + 1));
        FS.writeFile(folder + name, data, { canOwn: true });
      }
    },
  });
  pyodide.pyimport("gc").set_threshold(50_000); // importing makes many objects and no garbage
  workOffline(downloads).catch(() => {}); // the game plays without, as in a private window
  return pyodide;
}

// It is sw.js's cache too, which so has no need to download these files again.
const opened = () => caches.open(`vconsole ${HOME}`);

// The files are kept inflated, which spares the next visit that work.
async function workOffline(downloads) {
  const cache = await opened();
  for (const { url, bytes, fresh } of downloads) {
    if (fresh) await cache.put(url, new Response(bytes, { headers: { [INFLATED]: "yes" } }));
  }
  await navigator.serviceWorker.register(new URL("sw.js", HOME));
}

async function download(url, size, count) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  const fresh = !response.headers.has(INFLATED);
  try {
    const bytes = new Uint8Array(await (fresh ? inflated(response, count) : response).arrayBuffer());
    if (!fresh) count(size);
    return { url, bytes, fresh, files: unpack(bytes) };
  } catch (cause) {
    if (globalThis.caches) await (await opened()).delete(url); // in case the damage is there
    throw new Error(`${url} is cut short or damaged`, { cause });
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
function unpack(bytes) {
  let at = bytes.indexOf(10) + 1;
  const listing = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return listing.map(([name, size]) => [name, bytes.subarray(at, (at += size))]);
}
