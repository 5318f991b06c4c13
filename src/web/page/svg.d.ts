/** The page's build gives an SVG file as its text. */
declare module '*.svg' {
  const source: string;
  export default source;
}
