// A stand-in for Rancher, which needs a whole cluster to run. It answers the calls that the rancher2 provider 13.1.4
// makes for settings, `rancher2_cluster` and `rancher2_cluster_v2`, as read from the provider's source.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { freePort } from "./process.js";

const MANAGEMENT = "/v3";
const PROVISIONING = "/k8s/clusters/local/v1";
const CLUSTER_V2 = "provisioning.cattle.io.cluster";

/** The types under each API root, with what the server adds to a new object. */
const TYPES = {
  [MANAGEMENT]: {
    setting: (body) => ({ id: body.name }),
    project: (body) => ({ id: body.name }),
    clusterRegistrationToken: (body) => ({ id: `${body.clusterId}:${body.name}`, command: "c", nodeCommand: "n" }),
    cluster: (body) => ({ id: `c-${body.name}` }),
  },
  [PROVISIONING]: {
    [CLUSTER_V2]: ({ metadata }, create) => ({
      id: `${metadata.namespace}/${metadata.name}`,
      status: {
        clusterName: create(MANAGEMENT, "cluster", { name: metadata.name }).id,
        conditions: [{ type: "Created", status: "True" }],
      },
    }),
  },
};

export async function startRancher({ port, token }) {
  port ??= await freePort();
  const url = `http://127.0.0.1:${port}`;
  const objects = new Map();

  function create(root, type, body) {
    const added = TYPES[root][type](body, create);
    const self = `${url}${root}/${type}/${added.id}`;
    const links = { self, update: self, remove: self };
    const actions = { generateKubeconfig: `${self}?action=generateKubeconfig` };
    objects.set(self, { ...body, ...added, type, state: "active", links, actions });
    return objects.get(self);
  }

  function schemas(root) {
    const data = Object.keys(TYPES[root]).map((id) => ({
      id,
      type: "schema",
      links: { collection: `${url}${root}/${id}` },
      collectionMethods: ["GET", "POST"],
      resourceMethods: ["GET", "PUT", "DELETE"],
    }));
    return { data };
  }

  /** The reply's body, or undefined for 404. */
  function answer(method, { pathname, searchParams }, root, body) {
    const [type, id] = pathname.slice(root.length + 1).split("/");
    if (!type) return schemas(root);
    if (!TYPES[root][type]) return undefined;
    if (!id && method === "POST") return create(root, type, body);
    if (!id) return { data: [...objects.values()].filter((object) => object.type === type), pagination: {} };
    const object = objects.get(url + pathname);
    if (!object) return undefined;
    if (searchParams.has("action")) return { config: "" };
    if (method === "DELETE") objects.delete(url + pathname);
    return method === "PUT" ? Object.assign(object, body) : object;
  }

  create(MANAGEMENT, "setting", { name: "server-version", value: "v2.13.1" });
  create(MANAGEMENT, "setting", { name: "k8s-version", value: "v1.34.3" });

  const server = createServer(async (request, response) => {
    const address = new URL(request.url, url);
    if (address.pathname === "/ping") return response.end("pong");
    if (request.headers.authorization !== `Bearer ${token}`) return response.writeHead(401).end("{}");
    const root = Object.keys(TYPES).find((prefix) => address.pathname.startsWith(prefix));
    const reply = root && answer(request.method, address, root, JSON.parse((await text(request)) || "{}"));
    if (!reply) return response.writeHead(404).end("{}");
    response.writeHead(200, { "Content-Type": "application/json", "X-API-Schemas": url + root });
    response.end(JSON.stringify(reply));
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    port,
    url,
    objects: (type) => [...objects.values()].filter((object) => object.type === type),
    stop: async () => {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}
