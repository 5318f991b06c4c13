import { EventEmitter } from 'node:events';
import { Activities } from './activities.ts';
import type { Answer } from './answer.ts';
import { ChannelSettings } from './channel-settings.ts';
import { Channels } from './channels.ts';
import { excuseLateness, excuseRepeats, type Faults } from './faults.ts';
import { Gateway } from './gateway.ts';
import { BlamelessError, DiscordError, invalidForm } from './http.ts';
import { Interaction } from './interaction.ts';
import { accept, commandRules } from './limits.ts';
import type { Message } from './message.ts';
import { type Action, type Identity, interactionJson, type PortalSettings } from './payloads.ts';
import { APPLICATION_ID, CallbackType, Clock, CommandType, EntryPointHandler, Install } from './protocol.ts';
import { type CommandDefinition, commandsSchema } from './schemas.ts';
import { Servers } from './servers.ts';

const MAX_INTERACTIONS = 10_000;
const ENTRY_POINT = {
  type: CommandType.entryPoint,
  name: 'launch',
  description: 'Launch an activity',
  handler: EntryPointHandler.discord,
};

export type RegisteredCommand = CommandDefinition & { id: string };

export interface ApplicationOptions extends Partial<PortalSettings> {
  token?: string;
  /** Discord's clock, for ids, nonces and the Date header. Deadlines and rate limits keep to real time. */
  now?: () => number;
  /** How long the bot has for its first answer. */
  answerWithinMs?: number;
}

interface HeldInteraction {
  interaction: Interaction;
  deliver(): void;
}

/** All that Discord knows about the one bot: its commands, its messages and the interactions sent to it. */
export class Application extends EventEmitter<{ deferred: [Interaction] }> {
  readonly token: string;
  readonly portal: PortalSettings;
  readonly servers = new Servers();
  readonly gateway: Gateway;
  readonly faults: Faults;
  readonly channels: Channels;
  readonly activities: Activities;
  /** The latest ones, by token. */
  readonly interactions = new Map<string, Interaction>();
  readonly violations: string[] = [];
  commands: RegisteredCommand[] = [];
  closed = false;
  /** The presses that lock a message, by person and message. */
  readonly #presses = new Map<string, Interaction>();
  /** Ids never fall. Commands have their own clock, so that a test can still set the time back after they register. */
  readonly #commandClock = new Clock(Date.now);
  readonly #answerWithinMs: number;
  #held: HeldInteraction[] | undefined;

  constructor(gatewayUrl: string, options: ApplicationOptions) {
    super();
    this.setMaxListeners(0);
    const { token = 'local-token', now = Date.now, answerWithinMs = 3000, interactionsEndpointUrl } = options;
    const { userInstall = true, defaultScopes = ['applications.commands', 'bot'], entryPoint = false } = options;
    const gateway = new Gateway(gatewayUrl, token, this.servers);
    this.gateway = gateway;
    this.token = token;
    this.portal = { userInstall, defaultScopes, entryPoint, interactionsEndpointUrl };
    this.#answerWithinMs = answerWithinMs;
    this.channels = new Channels(new Clock(now), new ChannelSettings(this.servers));
    this.activities = new Activities(this.channels.clock);
    this.faults = {
      dropConnections: (how) => gateway.dropConnections(how),
      takeGatewayDown: () => gateway.takeDown(),
      holdInteractions: () => this.#hold(),
    };
    if (entryPoint) this.commands = [this.#registered(ENTRY_POINT)];
  }

  get slashCommands(): RegisteredCommand[] {
    return this.commands.filter(({ type }) => type === CommandType.slash);
  }

  register(request: unknown): RegisteredCommand[] {
    const commands = accept(commandsSchema, request, commandRules);
    if (!this.portal.userInstall && commands.some((command) => command.integration_types?.includes(Install.user))) {
      throw invalidForm('integration_types: user install is not switched on for this application');
    }
    const entryPoints = (list: CommandDefinition[]) =>
      list.filter(({ type }) => type === CommandType.entryPoint).length;
    const added = entryPoints(commands) - entryPoints(this.commands);
    if (added < 0) throw new DiscordError('entryPointLeftOut');
    if (added > 0) throw invalidForm('type: there is one Entry Point command, and only with Activities switched on');
    this.commands = commands.map((command) => this.#registered(command));
    return this.commands;
  }

  /** Tells the bot what a person did, and waits for what they would see. */
  interact(who: Identity, action: Action): Promise<Answer> {
    return this.#start(who, action).inbox.answer();
  }

  /** Runs a command. Discord answers the Entry Point command itself, unless the bot has asked to handle it. */
  runCommand(who: Identity, name: string, action: Action): Promise<Answer> {
    const command = this.commands.find((candidate) => candidate.name === name);
    if (command?.handler !== EntryPointHandler.discord) return this.interact(who, action);
    const interaction = new Interaction(this.channels, who, action, () => this.activities.join(who));
    interaction.callback({ type: CallbackType.launchActivity }, []);
    return interaction.inbox.answer();
  }

  /** Like `interact`, but the client disables the message until the bot acknowledges the press or it fails. */
  async interactLocking(who: Identity, action: Action & { message: Message }): Promise<Answer> {
    const key = `${who.id} ${action.message.id}`;
    if (this.#presses.get(key)?.acknowledged === false) {
      throw new Error(`The message is locked until ${who.name}'s last press is answered.`);
    }
    const interaction = this.#start(who, action);
    this.#presses.set(key, interaction);
    try {
      return await interaction.inbox.answer();
    } finally {
      if (this.#presses.get(key) === interaction) this.#presses.delete(key);
    }
  }

  /** Records a refused request as a violation, and passes the reason to whoever is waiting on it. */
  refused(what: string, error: DiscordError, interaction?: Interaction): void {
    if (error instanceof BlamelessError) return;
    const reason = `${interaction ? `${interaction.facts.description}: ` : ''}${what} refused: ${error.message}`;
    const excused = interaction?.excused.has(error.kind);
    if (!excused) this.violations.push(reason);
    // Refusing a second acknowledgement takes nothing from the person, who still gets the first.
    if (error.kind !== 'alreadyAcknowledged') interaction?.inbox.fail(new Error(reason));
  }

  close(): void {
    this.closed = true;
    this.gateway.dropConnections({ resumable: false });
    for (const { inbox } of this.interactions.values()) inbox.fail(new Error('The local Discord was closed'));
  }

  #registered(command: CommandDefinition): RegisteredCommand {
    const type = command.type ?? CommandType.slash;
    const version = this.#commandClock.snowflake();
    const id = this.commands.find((old) => old.name === command.name && old.type === type)?.id ?? version;
    return { ...command, id, type, application_id: APPLICATION_ID, version };
  }

  #start(who: Identity, action: Action): Interaction {
    this.servers.visit(who);
    this.channels.settings.setServer(who.channelId, who.guildId);
    const interaction = new Interaction(this.channels, who, action, () => {
      if (!this.portal.entryPoint) throw new BlamelessError('invalidForm', ['type: Activities are not switched on']);
      return this.activities.join(who);
    });
    const event = interactionJson(interaction, who, action, {
      channel: this.channels.settings.info(who.channelId),
      communityLocale: this.servers.communityLocale(who.guildId ?? ''),
    });
    const dispatch = () => this.gateway.dispatch(who.guildId, 'INTERACTION_CREATE', event);
    // Stays false for one that is held or sent elsewhere, whose lateness is no fault of the bot's.
    let stayedConnected = () => false;
    if (this.portal.interactionsEndpointUrl === undefined) {
      if (this.#held) this.#held.push({ interaction, deliver: dispatch });
      else stayedConnected = this.#deliver(interaction, dispatch);
    }
    this.interactions.set(interaction.token, interaction);
    const [oldest] = this.interactions.size > MAX_INTERACTIONS ? this.interactions.keys() : [];
    if (oldest) this.interactions.delete(oldest);
    setTimeout(() => this.#expire(interaction, stayedConnected()), this.#answerWithinMs).unref();
    return interaction;
  }

  #deliver(interaction: Interaction, dispatch: () => () => boolean): () => boolean {
    const stayedConnected = dispatch();
    if (this.faults.deliverTwice?.(interaction.id)) {
      excuseRepeats(interaction);
      dispatch();
    }
    return stayedConnected;
  }

  #hold(): ReturnType<Faults['holdInteractions']> {
    this.#held ??= [];
    const held = this.#held;
    return ({ expired = false } = {}) => {
      if (this.#held === held) this.#held = undefined;
      for (const { interaction, deliver } of held.splice(0)) {
        if (expired) this.#expire(interaction, false);
        deliver();
      }
    };
  }

  #expire(interaction: Interaction, stayedConnected: boolean): void {
    if (interaction.acknowledged || this.closed) return;
    const { facts, excused, inbox } = interaction;
    facts.expired = true;
    if (!stayedConnected) excuseLateness(interaction);
    const reason = `${facts.description}: no answer within ${this.#answerWithinMs / 1000} s`;
    if (facts.acknowledgementsTried === 0 && !excused.has('unknownInteraction')) this.violations.push(reason);
    inbox.fail(new Error(reason));
  }
}
