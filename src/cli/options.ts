// The arguments and options that the commands about a deal share.
import { createReadStream } from 'node:fs';
import { getSystemErrorMap, stripVTControlCharacters } from 'node:util';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { MAX_DEAL } from '../engine/deal.ts';
import { ok, type Result, refuse } from '../engine/result.ts';
import { type Rules, rulesFor, VARIANT_RULES, VARIANTS, type Variant } from '../engine/rules.ts';

export interface RulesOptions {
  game: Variant;
  cells?: string;
}

export const grouped = (number: number): string => number.toLocaleString('en-US');

/** 617, #617 or 11,982. */
export const DEAL_NUMBER = /^#?(?:\d+|[1-9]\d{0,2}(?:,\d{3})+)$/;

export function parseDealNumber(text: string): number {
  if (!DEAL_NUMBER.test(text.trim())) throw new InvalidArgumentError('Give a deal number such as 617.');
  const number = Number(text.replace(/\D/g, ''));
  if (number < 1 || number > MAX_DEAL) throw new InvalidArgumentError(`Deals run from 1 to ${grouped(MAX_DEAL)}.`);
  return number;
}

export const gameOption = (): Option =>
  new Option('--game <game>', 'the game to play').choices(VARIANTS).default('freecell');

export const cellsOption = (): Option => new Option('--cells <count>', "free cells (default: the game's usual number)");

export function noSuchCells(variant: Variant, cells: string | number): string {
  const { title, cellChoices } = VARIANT_RULES[variant];
  return `${title} is played with ${cellChoices.join(', ').replace(/, (?=\d+$)/, ' or ')} cells, not '${cells}'.`;
}

/** The rules that `--game` and `--cells` name. Ends the command if there are none such. */
export function chooseRules({ game, cells }: RulesOptions, command: Command): Rules {
  if (cells === undefined) return rulesFor(game);
  if (VARIANT_RULES[game].cellChoices.map(String).includes(cells)) return rulesFor(game, Number(cells));
  return command.error(`error: ${noSuchCells(game, cells)}`);
}

/** `-` is standard input. Reading stops just past the limit, however much more there is. */
export async function readText(file: string, limit: number): Promise<Result<string, string>> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let text = '';
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      text += decoder.decode(chunk, { stream: true });
      if (text.length > limit) return ok(text);
    }
  } catch (error) {
    const { code, errno = 0 } = error as NodeJS.ErrnoException;
    if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA') return refuse('The text is not UTF-8. Save it as UTF-8.');
    const [, cause] = getSystemErrorMap().get(errno) ?? [];
    if (!cause) throw error;
    return refuse(`${JSON.stringify(file)}: ${cause}.`);
  }
  return ok(stripVTControlCharacters(text));
}
