// Read by Emscripten's linker: the functions that src/site/worker/instance.ts gives the engine.
const names = ["send", "random", "blake2b", "sha256", "chacha20", "derive", "unzip", "unzipped"];
addToLibrary(Object.fromEntries(names.map((name) => [`vedette_${name}`, `Module.imports.${name}`])));
