// The address at which other devices reach this server.

import type { LanStatus } from '../api/wire';

const OWN_COMPUTER = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** None if every address that is known leads only to this computer. */
export const sharedOrigin = (reach: LanStatus | null): string | undefined =>
  [reach?.public_url, location.origin, reach?.chosen]
    .flatMap((origin) => origin ?? [])
    .find((origin) => !OWN_COMPUTER.test(new URL(origin).hostname));
