// What is to be said, before it has a language: a message's id in `locales/`, and its arguments.

import type { Messages } from './ids';

/** A message, or text that stays as it is: a name, an owner's card, or a sentence from an old log. */
export type Words = string | Message;
/** An array is a list, as in "a, b and c". */
export type Argument = Words | number | boolean | Words[];

/** Whoever has the language in use fills it in. A worker has none, and only passes messages on. */
export const reader = {
  read: (message: Message, form?: string): string | undefined => (form ? undefined : message.id),
};

/** It reads as its text in the language in use, so a template that shows one follows a change of language. */
export class Message {
  constructor(
    readonly id: string,
    readonly args: Record<string, Argument> = {},
  ) {}

  toString(): string {
    return reader.read(this) ?? '';
  }

  /** As the engine writes it. */
  toJSON(): object {
    return { $: this.id, ...this.args };
  }
}

/** One of the message's attributes, if the language gives it that one. */
export const formOf = (words: Words, form: string): string | undefined =>
  words instanceof Message ? reader.read(words, form) : undefined;

export type Calls<R> = {
  [Id in keyof Messages]: Messages[Id] extends void ? () => R : (args: Messages[Id]) => R;
};

export const calls = <R>(give: (message: Message) => R): Calls<R> =>
  new Proxy({} as Calls<R>, {
    get: (_, id: string) => (args?: Record<string, Argument>) => give(new Message(id, args)),
  });

/** `m.some_id()` is that message, for whatever is kept and shown later. */
export const m = calls((message) => message);

/** `t.some_id()` is its text now. Call it where Svelte is watching, or else use `m`. */
export const t = calls(String);

/** Someone's name, for a message that can say "you" in its place. */
export const person = (name: string, isYou: boolean): Words => (isYou ? new Message('you', { name }) : name);

/** "a, b and c". */
export const listed = (items: Words[]): Message => new Message('and', { items });

/** What a message says before and after one of its arguments, so that a link or a picture can stand there. */
export function around(say: (gap: string) => Words): [string, string] {
  const [before = '', after = ''] = String(say('\0')).split('\0');
  return [before, after];
}

/** An error that a player can be shown. */
export class Failure extends Error {
  constructor(readonly words: Words) {
    super(String(words));
  }
}
