import type { Answer } from './answer.ts';
import { type DiscordError, invalidForm } from './errors.ts';
import { excuseLateness, excuseRepeats, type Faults } from './faults.ts';
import type { Gateway } from './gateway.ts';
import { forgetOldest, History } from './history.ts';
import { Interaction } from './interaction.ts';
import { accept, commandRules } from './limits.ts';
import { type Action, APPLICATION_ID, type Identity, interactionJson } from './payloads.ts';
import { Install, snowflake } from './protocol.ts';
import { type CommandDefinition, commandsSchema } from './schemas.ts';

const ANSWER_WITHIN_MS = 3000;
const MAX_INTERACTIONS = 10_000;

export type RegisteredCommand = CommandDefinition & { id: string };

/** All that Discord knows about the one bot: its commands, its messages and the interactions sent to it. */
export class Application {
  readonly token: string;
  readonly userInstall: boolean;
  readonly gateway: Gateway;
  readonly faults: Faults;
  readonly history = new History();
  /** The latest ones, by token. */
  readonly interactions = new Map<string, Interaction>();
  readonly violations: string[] = [];
  commands: RegisteredCommand[] = [];
  closed = false;

  constructor(gateway: Gateway, token: string, userInstall: boolean) {
    this.gateway = gateway;
    this.token = token;
    this.userInstall = userInstall;
    this.faults = { dropConnections: (options) => gateway.dropConnections(options) };
  }

  register(request: unknown): RegisteredCommand[] {
    const commands = accept(commandsSchema, request, commandRules);
    if (!this.userInstall && commands.some((command) => command.integration_types?.includes(Install.user))) {
      throw invalidForm('integration_types: user install is not switched on for this application');
    }
    this.commands = commands.map((command) => {
      const id = this.commands.find(({ name }) => name === command.name)?.id ?? snowflake();
      return { ...command, id, type: 1, application_id: APPLICATION_ID, version: snowflake() };
    });
    return this.commands;
  }

  /** Tells the bot what a person did, and waits for what they would see. */
  interact(who: Identity, action: Action): Promise<Answer> {
    const interaction = new Interaction(this.history, who, action);
    const event = interactionJson(interaction, who, action);
    const deliver = () => this.gateway.dispatch(who.guildId, 'INTERACTION_CREATE', event);
    const connectionHeld = deliver();
    if (this.faults.deliverTwice?.(interaction.id)) {
      excuseRepeats(interaction);
      deliver();
    }
    this.interactions.set(interaction.token, interaction);
    forgetOldest(this.interactions, MAX_INTERACTIONS);
    setTimeout(() => this.#expire(interaction, connectionHeld()), ANSWER_WITHIN_MS).unref();
    return interaction.inbox.answer();
  }

  /** Notes a refused request, and passes the reason to whoever is waiting on it. */
  refused(what: string, error: DiscordError, interaction?: Interaction): void {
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

  #expire(interaction: Interaction, connectionHeld: boolean): void {
    if (interaction.acknowledged || this.closed) return;
    const { facts, excused, inbox } = interaction;
    facts.expired = true;
    if (!connectionHeld) excuseLateness(interaction);
    const reason = `${facts.description}: no answer within ${ANSWER_WITHIN_MS / 1000} s`;
    if (facts.acknowledgementsTried === 0 && !excused.has('unknownInteraction')) this.violations.push(reason);
    inbox.fail(new Error(reason));
  }
}
