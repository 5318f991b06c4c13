import { createRequire } from 'node:module';

interface FrameOptions {
  /** Red, green and blue by index. Given with the first frame, it serves them all. */
  palette?: number[][];
  /** In milliseconds. */
  delay: number;
  transparent: boolean;
  transparentIndex: number;
  dispose: number;
}

interface Gifenc {
  GIFEncoder(): {
    writeFrame(pixels: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytesView(): Uint8Array;
  };
}

// The library ships no types, and what an `import` of it yields differs between Node and vitest.
export const { GIFEncoder }: Gifenc = createRequire(import.meta.url)('gifenc');
