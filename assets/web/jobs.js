// The page's side of the worker. A busy worker hears nothing, so a job is stopped by ending it.

export function jobCalls(tell, module) {
  let idle, busy;
  function stopJob() {
    busy?.terminate();
    busy = undefined;
  }
  function startJob(number, job) {
    stopJob();
    const worker = idle ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    [idle, busy] = [undefined, worker];
    // A worker that has failed has no data to give.
    worker.onmessage = worker.onerror = ({ data }) => {
      if (busy !== worker) return;
      [idle, busy] = [worker, undefined];
      tell({ type: "answer", number }, data ?? undefined);
    };
    worker.postMessage({ module, job: job.slice() });
  }
  return { startJob, stopJob };
}
