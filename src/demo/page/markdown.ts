// Discord's dialect of Markdown.
import { PLACES, PLAYERS, ROLE } from '../page-contract.ts';
import { timeView } from './clock.ts';
import { type Child, element } from './dom.ts';

/** A pattern, tried at the current position, and what its groups become. */
type Rule = [RegExp, (...groups: string[]) => Child];

const wrap = (tag: keyof HTMLElementTagNameMap) => (inner: string) => element(tag, {}, ...inline(inner));

const CODE_BLOCK: Rule = [/```(?:[\w+-]*\n)?([\s\S]+?)\n?```\n?/y, (code) => element('pre', {}, code)];

const BLOCK_RULES: Rule[] = [
  [/# +(.+)\n?/y, wrap('h2')],
  [/## +(.+)\n?/y, wrap('h3')],
  [/### +(.+)\n?/y, wrap('h4')],
  [/-# +(.+)\n?/y, wrap('small')],
  [/>>> ([\s\S]+)/y, (quoted) => element('blockquote', {}, ...markdown(quoted))],
  [/((?:> .*\n?)+)/y, (lines) => element('blockquote', {}, ...markdown(lines.replace(/^> /gm, '')))],
  [/((?: *[-*] +.+\n?)+)/y, (lines) => element('ul', {}, ...listItems(lines))],
  [/((?: *\d+\. +.+\n?)+)/y, (lines) => element('ol', { start: Number.parseInt(lines, 10) }, ...listItems(lines))],
];

const INLINE_RULES: Rule[] = [
  [/\\([^\w\s]|_)/y, (escaped) => escaped],
  CODE_BLOCK,
  [/(``?)([\s\S]*?[^`])\1(?!`)/y, (_, code) => element('code', {}, code)],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/y, wrap('strong')],
  [/__((?:\\.|[^\\])+?)__(?!_)/y, wrap('u')],
  [/\*(?!\s)((?:\\.|\*\*|[^\\*])+?)(?<!\s)\*(?!\*)/y, wrap('em')],
  [/\b_((?:\\.|[^\\_])+?)_\b/y, wrap('em')],
  [/~~((?:\\.|[^\\])+?)~~/y, wrap('s')],
  [/\|\|((?:\\.|[^\\])+?)\|\|/y, (hidden) => element('span', { className: 'spoiler' }, ...inline(hidden))],
  [/\[((?:\\.|[^\\\]\n])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y, (label, url) => link(url, ...inline(label))],
  [/<(https?:\/\/[^\s>]+)>/y, (url) => link(url, url)],
  [/(https?:\/\/[^\s<]*[^\s<.,:;"')\]])/y, (url) => link(url, url)],
  [/<@!?(\d+)>/y, (id) => mention(`@${playerName(id)}`, id)],
  [/<@&(\d+)>/y, (id) => mention(`@${id === ROLE.id ? ROLE.name : 'unknown-role'}`, `&${id}`)],
  [/<#(\d+)>/y, (id) => mention(PLACES.find((place) => place.id === id)?.channel ?? '#unknown')],
  [/<(\/[\w -]+):\d+>/y, mention],
  [/(@everyone|@here)/y, (name) => mention(name, name)],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, (seconds, style = 'f') => timeView(Number(seconds) * 1000, style)],
];

export function markdown(source: string): Child[] {
  return parse(source, (at) =>
    at === 0 || source[at - 1] === '\n' ? [...BLOCK_RULES, ...INLINE_RULES] : INLINE_RULES,
  );
}

export function playerName(id: string): string {
  return PLAYERS.find((player) => player.id === id)?.name ?? 'unknown-user';
}

function inline(source: string): Child[] {
  return parse(source, () => INLINE_RULES);
}

function parse(source: string, rulesAt: (at: number) => Rule[]): Child[] {
  const children: Child[] = [];
  for (let at = 0; at < source.length; ) {
    const [length, child] = firstMatch(rulesAt(at), source, at);
    const last = children.at(-1);
    if (typeof child === 'string' && typeof last === 'string') children[children.length - 1] = last + child;
    else children.push(child);
    at += length;
  }
  return children;
}

function firstMatch(rules: Rule[], source: string, at: number): [length: number, child: Child] {
  for (const [pattern, build] of rules) {
    pattern.lastIndex = at;
    const [whole, ...groups] = pattern.exec(source) ?? [];
    if (whole) return [whole.length, build(...groups)];
  }
  return [1, source[at]];
}

function listItems(lines: string): Child[] {
  return lines
    .trimEnd()
    .split('\n')
    .map((line) => wrap('li')(line.replace(/^ *\S+ +/, '')));
}

function link(href: string, ...label: Child[]): Child {
  return element('a', { href, target: '_blank', rel: 'noreferrer' }, ...label);
}

/** The target is whom it could notify, in the form of a message's `pings`. */
function mention(name: string, target?: string): Child {
  const view = element('span', { className: 'mention' }, name);
  if (target) view.dataset.target = target;
  return view;
}
