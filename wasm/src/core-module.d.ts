/** The module that Emscripten writes from ../bindings.cpp. The bundler resolves this name. */
declare module 'rookery-core' {
  const createCore: import('./instantiate.ts').Factory<import('./core-types.ts').Core>;
  export default createCore;
}

/** The one that it writes from ../vision_bindings.cpp. */
declare module 'rookery-vision' {
  const createVision: import('./instantiate.ts').Factory<{
    /** Answers with JSON. */
    recognize(picture: string, bottom: string): string;
  }>;
  export default createVision;
}
