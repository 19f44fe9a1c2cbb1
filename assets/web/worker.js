// Answers jobs. Each gets a new instance, since one never gives back the memory that it has used.

import { instantiate } from "./bridge.js";

onmessage = async ({ data: { module, job } }) => {
  const calls = {
    attachment: () => job,
    answer: (_, answer) => postMessage(answer.slice()),
    fail: (cause) => console.error(cause),
  };
  try {
    (await instantiate(module, calls)).work();
  } catch (error) {
    console.error(error);
    postMessage(null);
  }
};
