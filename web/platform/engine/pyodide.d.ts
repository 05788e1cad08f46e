// The part of pyodide.asm.js, an Emscripten module, that we use.
// The build drops the exports that are named neither here nor by Pyodide: see tools/make/trim.py.

type Pointer = number;

interface PyodideRuntime {
  ENV: Record<string, string>;
  FS: {
    filesystems: { NODEFS: unknown };
    mkdirTree(path: string): void;
    mount(system: unknown, options: { root: string }, path: string): void;
    writeFile(path: string, bytes: Uint8Array, options: { canOwn: boolean }): void;
  };
  HEAPU8: Uint8Array;
  stringToNewUTF8(text: string): Pointer;
  UTF8ToString(utf8: Pointer): string;
  _free(memory: Pointer): void;
  _Py_DecRef(object: Pointer): void;
  _Py_InitializeEx(installSignalHandlers: number): void;
  _Py_EMSCRIPTEN_SIGNAL_HANDLING: Pointer;
  /** Null where Pyodide does without Wasm-GC. */
  _PyEM_CountArgsPtr: Pointer;
  _PyErr_Print(): void;
  _PyImport_ImportModule(name: Pointer): Pointer;
  _PyObject_CallOneArg(callable: Pointer, argument: Pointer): Pointer;
  _PyObject_GetAttrString(object: Pointer, name: Pointer): Pointer;
  _PyRun_SimpleString(source: Pointer): number;
  _PyUnicode_AsUTF8(text: Pointer): Pointer;
  _PyUnicode_FromString(utf8: Pointer): Pointer;
}

declare function _createPyodideModule(settings: {
  noInitialRun: boolean;
  API: { config: object; runtimeEnv: object };
  preRun: ((runtime: PyodideRuntime) => void)[];
  instantiateWasm(
    imports: WebAssembly.Imports,
    receive: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
  ): void;
}): Promise<PyodideRuntime>;
