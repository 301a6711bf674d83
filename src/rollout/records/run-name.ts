// The ledger names a workflow run as `ID.ATTEMPT`. Running a job again keeps the id and raises the attempt.

export function runName(id: string, attempt: string): string {
  return `${id}.${attempt}`;
}

export function splitRunName(run: string): { id: number; attempt: number } {
  const [id, attempt] = run.split(".");
  return { id: Number(id), attempt: Number(attempt) };
}
