// What wasm/src exports. `scripts/site` builds it, and each function returns a list of `Order`s as JSON.

declare module 'storytable-engine' {
  export default function instantiate(from: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export function supply(game: string, weights: Uint8Array): string;
  export function setApart(): string;
  export function request(ticket: number, ...sent: import('./orders').Sent): string;
  export function fullRecord(ticket: number, table: string): string;
  export function resume(task: number, succeeded: boolean): string;
  export function arrive(table: string, viewer: number, hello: string): string;
  export function hide(table: string, viewer: number, isHidden: boolean): string;
  export function leave(table: string, viewer: number): string;
  export function wake(table: string): string;
  export function outdate(table: string): string;
  export function read(table: string, rows: string, hasLostChanges: boolean): string;
  export function readFailed(table: string): string;
}
