const graphemes = new Intl.Segmenter();
/** Enough for an emoji with a skin tone, while a pile of joined ones cannot overfill a message. */
const MAX_UNITS_A_CHARACTER = 5;
const IS_ASCII = /^[ -~]*$/;
const [ISOLATE, END_ISOLATE, ZERO_WIDTH_SPACE] = ['\u2068', '\u2069', '\u200B'];

function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  const characters = Array.from(graphemes.segment(text), ({ segment }) => segment);
  return characters.length <= length ? text : `${characters.slice(0, length - 1).join('')}…`;
}

/** Someone's own words, made to show as typed: no formatting, link or mention, and no effect on what is around them. */
export function plain(text: string, length = 32): string {
  const oneLine = text
    .slice(0, MAX_UNITS_A_CHARACTER * length)
    .toWellFormed()
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/(\p{M}{3})\p{M}+/gu, '$1')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  const escaped = shorten(oneLine, length)
    .replace(/[\\*_~`|<>[\]()#:.-]/g, '\\$&')
    .replaceAll('@', `@${ZERO_WIDTH_SPACE}`);
  // Right-to-left letters would otherwise reorder the numbers beside them.
  return IS_ASCII.test(oneLine) ? escaped : ISOLATE + escaped + END_ISOLATE;
}

export const codeBlock = (text: string): string => `\`\`\`\n${text.replaceAll('`', '')}\n\`\`\``;
