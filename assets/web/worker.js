// Answers jobs. Each gets a new instance, since one never gives back the memory that it has used.

import { instantiate } from "./bridge.js";

// The master then moves without its book, and says so.
const BOOK_PATIENCE_MS = 4000;

// A job cannot stop to await, and a worker may block.
function book(rule) {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(`${rule}.book`, import.meta.url), false);
  request.responseType = "arraybuffer";
  request.timeout = BOOK_PATIENCE_MS;
  request.send();
  if (request.status !== 200) throw new Error(`${request.responseURL}: ${request.status}`);
  return new Uint8Array(request.response);
}

onmessage = async ({ data: { module, job } }) => {
  const calls = {
    attachment: () => job,
    answer: (_, answer) => postMessage(answer.slice()),
    book,
    fail: (cause) => console.error(cause),
  };
  try {
    (await instantiate(module, calls)).work();
  } catch (error) {
    console.error(error);
    postMessage(null);
  }
};
