import type { Readable } from "node:stream";

type Route = `/${string}`;
type Handler<T> = (request: Readable) => Promise<T> | never;

enum Status {
  Ok = 200,
  Missing = 404,
}

interface Reply<T = unknown> {
  readonly status: Status;
  type?: "json" | "text";
  body: T;
}

/** Picks a handler by path. */
@sealed
export abstract class Router<T extends object> implements Iterable<Route> {
  private routes = new Map<Route, Handler<T>>();

  abstract [Symbol.iterator](): Iterator<Route>;

  async handle(path: string, request: Readable): Promise<Reply<T | string>> {
    const route = path.replace(/\/+$/, "") as Route; // no trailing slash
    const handler = this.routes.get(route);
    if (handler === undefined) {
      return { status: Status.Missing, body: `no ${route}\n` } satisfies Reply;
    }
    return { status: Status.Ok, type: "json", body: await handler(request) };
  }
}

export function isReply(value: any): value is Reply {
  return typeof value?.status === "number" && value.status / 1e2 < 6;
}
