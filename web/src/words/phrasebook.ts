// One language's messages, and the functions that its files may call. docs/languages.md describes those.

import { FluentBundle, FluentResource, FluentType, type FluentValue, type FluentVariable } from '@fluent/bundle';
import { Message, type Argument, type Words } from './message';

/** A message as another's argument, which is read only once the form that is wanted is known. */
class Inner extends FluentType<Message> {
  constructor(
    value: Message,
    readonly book: Phrasebook,
  ) {
    super(value);
  }

  toString(): string {
    return this.book.text(this.value);
  }
}

const isYou = (value: FluentValue): boolean => value instanceof Inner && value.value.id === 'you';

/** A button's label or an owner's card may lack its full stop. */
const ended = (sentence: string): string => (/[.!?…][\s”“»")]*$/.test(sentence) ? sentence : `${sentence}.`);

export const FUNCTIONS = {
  PERSON: (people: FluentValue[]): string => people.map((one) => (isYou(one) ? 'you' : 'other')).join('-'),
  FORM: ([words, form]: FluentValue[]): string =>
    words instanceof Inner ? words.book.text(words.value, String(form)) : String(words),
  INITIAL: ([words]: FluentValue[]): string => (/^[aeiou]/i.test(String(words).normalize('NFD')) ? 'vowel' : 'other'),
  ICON: ([name]: FluentValue[]): string => `{${String(name)}}`,
};

export class Phrasebook {
  readonly #bundle: FluentBundle;
  #lists: Intl.ListFormat | undefined;

  /** `files` are texts in Fluent's syntax. */
  constructor(
    readonly tag: string,
    files: string[],
  ) {
    // Names are stripped of whatever turns the direction of text, so they need no isolating.
    this.#bundle = new FluentBundle(tag, { useIsolating: false, functions: FUNCTIONS });
    files.forEach((file) => this.#bundle.addResource(new FluentResource(file)));
  }

  /** Undefined if this language has no such message, or no such form of it. */
  read({ id, args }: Message, form?: string): string | undefined {
    const items = (): string[] => [args.items as Words[]].flat().map((item) => this.text(item, form));
    if (id === 'you') return this.text(args.name as Words);
    if (id === 'commas') return items().join(', ');
    if (id === 'sentences') return items().map(ended).join(' ');
    // Our English is British, and has no comma before its "and".
    if (id === 'and')
      return (this.#lists ??= new Intl.ListFormat(this.tag === 'en' ? 'en-GB' : this.tag)).format(items());

    const message = this.#bundle.getMessage(id);
    const pattern = form ? message?.attributes[form] : message?.value;
    if (pattern === undefined || pattern === null) return undefined;
    const variables = Object.entries(args).map(([name, value]) => [name, this.#variable(value)]);
    return this.#bundle.formatPattern(pattern, Object.fromEntries(variables), []);
  }

  /** The form that is asked for, or else the plain one. */
  text(words: Words, form?: string): string {
    if (!(words instanceof Message)) return String(words);
    return this.read(words, form) ?? (form ? this.text(words) : '');
  }

  #variable(value: Argument): FluentVariable {
    if (Array.isArray(value)) return new Inner(new Message('and', { items: value }), this);
    if (value instanceof Message) return new Inner(value, this);
    return typeof value === 'number' ? value : String(value);
  }
}
