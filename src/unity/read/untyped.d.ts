/* The little that is used of packages that have no types of their own. */

declare module 'pngjs' {
  export class PNG {
    constructor(size: { width: number; height: number });
    width: number;
    height: number;
    data: Buffer;
    static sync: { read(file: Buffer): PNG; write(image: PNG): Buffer };
  }
}

declare module 'tga-js' {
  export default class Tga {
    load(file: Uint8Array): void;
    /** Fills `data` with RGBA, from the top-left. */
    getImageData(image: { data: Uint8Array }): void;
  }
}
