// Starts Pyodide's CPython and calls it through the C API. The game passes only text, so it skips
// `loadPyodide`, whose foreign-function layer imports asyncio, the package installer and much
// else: two thirds of the library bytes. The build and the tests run this same file under Node.

const LIBRARY_PATH = "/lib/python313.zip";
const PACKAGE_PATH = "/lib/package.zip";
const ENVIRONMENT = {
  PYTHONHOME: "/",
  PYTHONPATH: PACKAGE_PATH,
  PYTHONDONTWRITEBYTECODE: "1",
  // Bytecode compiled under this keeps its line numbers but no columns, and is far smaller.
  PYTHONNODEBUGRANGES: "1",
};

/**
 * @param {WebAssembly.Module} wasm
 * @param {(runtime: PyodideRuntime) => void} prepare runs before Python does
 * @param {() => void} onRunning
 * @returns {Promise<PyodideRuntime>}
 */
function instantiate(wasm, prepare, onRunning) {
  return new Promise((resolve, reject) => {
    _createPyodideModule({
      noInitialRun: true,
      API: { config: {}, runtimeEnv: { IN_BROWSER_WEB_WORKER: true } },
      preRun: [prepare],
      instantiateWasm(imports, receive) {
        // Only the foreign-function layer calls these, but the module must be able to link.
        const sentinel = { create_sentinel: () => null, is_sentinel: () => false };
        // Python calls this every so many instructions, to ask for a signal. There never is one.
        const env = { ...imports.env, _Py_CheckEmscriptenSignals_Helper: onRunning };
        WebAssembly.instantiate(wasm, { ...imports, env, sentinel })
          .then((instance) => receive(instance, wasm))
          .catch(reject);
      },
    }).then(resolve, reject);
  });
}

/**
 * @param {WebAssembly.Module} wasm Pyodide's, compiled
 * @param {ArrayBuffer} library a zip of the standard library
 * @param {ArrayBuffer} [packages] a zip of further modules
 * @param {() => void} [onRunning] called many times a millisecond while Python runs
 */
export async function startPython(wasm, library, packages, onRunning = () => {}) {
  /** @param {PyodideRuntime} runtime */
  function prepare({ ENV, FS }) {
    Object.assign(ENV, ENVIRONMENT);
    FS.mkdirTree("/lib");
    FS.writeFile(LIBRARY_PATH, new Uint8Array(library), { canOwn: true });
    if (packages) FS.writeFile(PACKAGE_PATH, new Uint8Array(packages), { canOwn: true });
  }

  const runtime = await instantiate(wasm, prepare, onRunning);
  runtime._Py_InitializeEx(0);
  runtime.HEAPU8[runtime._Py_EMSCRIPTEN_SIGNAL_HANDLING] = 1;

  /**
   * The C API answers an exception with a null pointer. The traceback goes to the console.
   * @param {Pointer} pointer
   */
  function checked(pointer) {
    if (pointer) return pointer;
    runtime._PyErr_Print();
    throw new Error("Python raised an exception");
  }

  /**
   * @param {string} text
   * @param {(utf8: Pointer) => Pointer} use
   */
  function withCString(text, use) {
    const utf8 = runtime.stringToNewUTF8(text);
    const result = use(utf8);
    runtime._free(utf8);
    return checked(result);
  }

  /**
   * Import a Python function from text to text.
   * @param {string} moduleName
   * @param {string} name
   * @returns {(text: string) => string}
   */
  function importFunction(moduleName, name) {
    const module = withCString(moduleName, runtime._PyImport_ImportModule);
    const callable = withCString(name, (utf8) => runtime._PyObject_GetAttrString(module, utf8));
    return (text) => {
      const argument = withCString(text, runtime._PyUnicode_FromString);
      const result = runtime._PyObject_CallOneArg(callable, argument);
      runtime._Py_DecRef(argument);
      const reply = runtime.UTF8ToString(checked(runtime._PyUnicode_AsUTF8(checked(result))));
      runtime._Py_DecRef(result);
      return reply;
    };
  }

  return { runtime, importFunction };
}
