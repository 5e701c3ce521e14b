// Imports that the bundler understands and TypeScript does not.

declare module "*.css";

declare module "worker:*" {
  const url: string;
  export default url;
}

/** `import url from "url:#wasm/piper_bg.wasm"`: the address that the file is served at. */
declare module "url:*" {
  const url: string;
  export default url;
}

/** The file itself, inside the script. */
declare module "bytes:*" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
