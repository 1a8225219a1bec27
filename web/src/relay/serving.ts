// What a host does for one guest: it takes the guest's requests and streams to the rooms of the tables it was invited to.

import * as v from 'valibot';
import { m, type Words } from '../words/message';
import type { Attendant } from './listening';
import { FromGuest, type FromHost, type Said } from './messages';

/** A device that is shared by five watches six streams. */
const MOST_STREAMS = 8;
const MOST_REQUESTS = 16;
/** A hint keeps the host's engine from everyone else, so a device has one under way at most. */
const HINT = '/hint';

const NO_SUCH_TABLE = { status: 404, error: m.refused_no_table() };
const TOO_MANY = { status: 429, error: m.site_too_many() };

export interface Watcher {
  show(snapshot: string): void;
  dismiss(status: number, error: Words): void;
}

export interface Viewing {
  hide(isHidden: boolean): void;
  close(): void;
}

/** The page's own rooms. */
export interface Rooms {
  /** Whether the invitation is good for this table. It never rejects. */
  admits(table: string): Promise<boolean>;
  request(said: Said<'request'>): Promise<Response>;
  watch(said: Said<'watch'>, isHidden: boolean, watcher: Watcher): Viewing;
}

export function serve(rooms: Rooms, send: (message: FromHost) => void): Attendant {
  /** Null until its table has been admitted. */
  const streams = new Map<number, Viewing | null>();
  const underWay = new Set<Said<'request'>>();
  let isHidden = false;

  async function answer(said: Said<'request'>): Promise<void> {
    const { id, table, rest, messages } = said;
    const refuse = ({ status, error }: typeof TOO_MANY): void =>
      send({ is: 'reply', id, status, body: JSON.stringify({ error: messages ? error : String(error) }) });
    const isSecondHint = rest === HINT && [...underWay].some((other) => other.rest === HINT);
    if (underWay.size >= MOST_REQUESTS || isSecondHint) return refuse(TOO_MANY);
    underWay.add(said);
    const response = (await rooms.admits(table)) && (await rooms.request(said));
    if (response) send({ is: 'reply', id, status: response.status, body: (await response.text()) || null });
    else refuse(NO_SUCH_TABLE);
    underWay.delete(said);
  }

  async function watch(said: Said<'watch'>): Promise<void> {
    const { id, table } = said;
    const dismiss = (status: number, error: Words): void => {
      unwatch(id);
      send({ is: 'dismiss', id, status, error });
    };
    unwatch(id);
    if (streams.size >= MOST_STREAMS) return dismiss(TOO_MANY.status, TOO_MANY.error);
    streams.set(id, null);
    if (!(await rooms.admits(table))) return dismiss(NO_SUCH_TABLE.status, NO_SUCH_TABLE.error);
    const show = (snapshot: string): void => send({ is: 'show', id, snapshot });
    if (streams.get(id) === null) streams.set(id, rooms.watch(said, isHidden, { show, dismiss }));
  }

  function unwatch(id: number): void {
    streams.get(id)?.close();
    streams.delete(id);
  }

  return {
    onmessage(message) {
      const said = v.parse(FromGuest, message);
      if (said.is === 'request') void answer(said);
      else if (said.is === 'watch') void watch(said);
      else if (said.is === 'unwatch') unwatch(said.id);
      else {
        isHidden = said.hidden;
        streams.forEach((stream) => stream?.hide(isHidden));
      }
    },
    close: () => streams.forEach((_, id) => unwatch(id)),
  };
}
