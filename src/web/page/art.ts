// The pictures in assets/, as CSS images. As SVG elements they would double the cost of working out the page's layers.
import clubs from '#assets/clubs.svg';
import diamonds from '#assets/diamonds.svg';
import hearts from '#assets/hearts.svg';
import jack from '#assets/jack.svg';
import king from '#assets/king.svg';
import queen from '#assets/queen.svg';
import spades from '#assets/spades.svg';

const SOURCES = { clubs, diamonds, hearts, spades, jack, queen, king };

export type Art = keyof typeof SOURCES;

/** An image does not inherit the page's colour, so the colour is written into it. */
export function showArt(node: HTMLElement, name: Art, colour: string): void {
  const source = SOURCES[name].replaceAll('currentColor', colour);
  node.style.backgroundImage = `url("data:image/svg+xml,${encodeURIComponent(source)}")`;
}
