// The engines speak only HTTPS to a provider mirror or to HCP Terraform. The benchmarks use this too.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";

/** Serves on loopback, with a new certificate in `dir`. An engine that is given `env` trusts it. */
export async function serveHttps(dir, handler) {
  const [key, cert] = [join(dir, "key.pem"), join(dir, "cert.pem")];
  const request = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=test".split(" ");
  const names = ["-addext", "subjectAltName=IP:127.0.0.1"];
  execFileSync("openssl", [...request, ...names, "-keyout", key, "-out", cert], { stdio: "pipe" });
  const server = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, handler);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return { host: `127.0.0.1:${server.address().port}`, env: { SSL_CERT_FILE: cert }, stop };
}
