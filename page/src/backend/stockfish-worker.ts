// Starts Stockfish's own script, which looks for its WASM under this worker's name.

declare function importScripts(url: string): void;

// It insists on a media type that many hosts do not send.
WebAssembly.instantiateStreaming = async (response, imports) =>
  WebAssembly.instantiate(await (await response).arrayBuffer(), imports);

// Otherwise a failed download would leave the page waiting for ever.
addEventListener('unhandledrejection', (event) => reportError(event.reason));

importScripts(location.pathname.replace(/\.js$/, '-engine.js'));

export {};
