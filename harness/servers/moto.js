// moto, which stands in for AWS.
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { makeTempDir, toolPath } from "../environment.js";
import { freePort, startProcess } from "./process.js";

export const ACCOUNT_ID = "123456789012";
export const REGION = "eu-west-1";

const SERVER = join(import.meta.dirname, "moto-server.py");

/** boto3 comes with moto, so reading the account needs no SDK among the npm packages. */
const CLIENT = `
import boto3, json, sys
service, operation, parameters = sys.argv[1:]
reply = getattr(boto3.client(service), operation)(**json.loads(parameters))
json.dump(reply, sys.stdout, default=lambda value: value.read().decode() if hasattr(value, "read") else str(value))
`;

/**
 * A new, empty account. `env` points the provider and the s3 backend at it. `call` takes boto3's names, as in
 * `call("s3", "list_objects_v2", { Bucket })`, and gives the reply.
 */
export async function startMoto() {
  // A client that misses the endpoint would otherwise call the real AWS.
  if (Object.keys(networkInterfaces()).some((name) => name !== "lo")) {
    throw new Error('moto runs only where there is no network but loopback. Give the test the need "isolation".');
  }
  const dir = makeTempDir();
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const env = {
    AWS_ENDPOINT_URL: url,
    AWS_DEFAULT_REGION: REGION,
    AWS_ACCESS_KEY_ID: "planted-access-key-id",
    AWS_SECRET_ACCESS_KEY: "planted-secret-access-key-7d21b0",
    AWS_EC2_METADATA_DISABLED: "true",
  };
  const python = toolPath("moto");
  const stop = await startProcess(python, [SERVER, String(port), ACCOUNT_ID, REGION], {
    dir,
    env: { HOME: dir, MOTO_EC2_LOAD_DEFAULT_AMIS: "false" },
    isReady: async () => (await fetch(`${url}/moto-api/`)).ok,
  });

  async function call(service, operation, parameters = {}) {
    const args = ["-c", CLIENT, service, operation, JSON.stringify(parameters)];
    return JSON.parse((await execa(python, args, { env: { ...env, HOME: dir }, extendEnv: false })).stdout);
  }

  const lambdaZip = async (name) => Buffer.from(await (await fetch(`${url}/lambda-zip/${name}`)).arrayBuffer());

  return { url, env, call, lambdaZip, stop };
}
