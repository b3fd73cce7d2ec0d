// What the WebAssembly calls in JavaScript, as a library for Emscripten.
/* global LibraryManager, Module, mergeInto */
mergeInto(LibraryManager.library, {
  parse_json: function () {
    return Module["parseJson"]();
  },
});
