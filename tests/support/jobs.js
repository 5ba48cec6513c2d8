export function finish(job) {
  while (!job.steps.next().done);
  return job.result();
}
