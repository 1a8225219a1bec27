// The places in the screens that the site with no server fills. With a server they stay empty.

import type { Component } from 'svelte';

interface Slots {
  /** On every page. */
  Host?: Component;
  /** At the foot of the front page. */
  OfflineCopy?: Component;
  /** The logs of the tables that are kept in this browser, by id. */
  logs?: { read(id: string): Promise<unknown[]>; write(id: string, rows: unknown[]): Promise<unknown> };
  /** Whether some of a log is held only by this page. */
  hasUnsavedMoves?: () => boolean;
  /** In place of any way of inviting another device. */
  NoInvitations?: Component;
  /** In a table's menu. */
  TableMenu?: Component<{ id: string }>;
  /** By the first part of their path. */
  pages: Record<string, () => Promise<{ default: Component }>>;
}

export const slots: Slots = { pages: {} };

export const NEEDS_A_SERVER = 'Playing on other phones needs the storytable program, or a server.';
