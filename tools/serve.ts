/** `npm start`: serves `dist/site/` on loopback, on `PORT` or 8080, or else any free port. */

import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";
import { root } from "./run.js";

const HOST = "127.0.0.1";

const server = createServer(sirv(join(root, "dist/site"), { dev: true, etag: true }));
server.once("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EADDRINUSE") throw error;
  server.listen(0, HOST);
});
server.on("listening", () => {
  console.log(`gridplay is at http://${HOST}:${(server.address() as AddressInfo).port}/`);
});
server.listen(Number(process.env.PORT ?? 8080), HOST);
