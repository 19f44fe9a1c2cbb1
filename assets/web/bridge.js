// The other end of src/web/bridge.rs.

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
const asJson = (value) => encoder.encode(JSON.stringify(value ?? null));

// Gives the module's exports. Each of `calls` gets a value, and bytes that last until it returns.
// It may return bytes, or a value that goes back as JSON.
export async function instantiate(module, calls) {
  let reply;
  const memory = (at, length) => new Uint8Array(exports.memory.buffer, at >>> 0, length);
  const bridge = {
    call(json, jsonLength, bytes, bytesLength) {
      const call = JSON.parse(decoder.decode(memory(json, jsonLength)));
      try {
        const result = calls[call.name](call.with, memory(bytes, bytesLength));
        reply = result instanceof Uint8Array ? result : asJson(result);
        return reply.length;
      } catch (error) {
        console.warn(call.name, error);
        reply = asJson({ name: error.name, message: error.message });
        return -reply.length;
      }
    },
    reply: (into) => memory(into, reply.length).set(reply),
  };
  const { exports } = await WebAssembly.instantiate(module, { bridge });
  return exports;
}
