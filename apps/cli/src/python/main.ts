// The engine of the Python package, which starts it and talks to it over stdin and stdout.
import { Readable } from "node:stream";

// Opened as streams, the two would stop blocking. And whatever a library prints must not pass for a message.
Object.defineProperties(process, { stdin: { value: Readable.from([]) }, stdout: { value: process.stderr } });

await import("./serve.ts");
