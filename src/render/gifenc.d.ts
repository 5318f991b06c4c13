/** The part of gifenc that replays use. It ships no types. */
declare module 'gifenc/dist/gifenc.js' {
  interface FrameOptions {
    /** Red, green and blue by index. Given with the first frame, it serves them all. */
    palette?: number[][];
    /** In milliseconds. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(pixels: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytesView(): Uint8Array;
  };
}
