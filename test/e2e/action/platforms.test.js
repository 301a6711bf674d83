import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { expect, onTestFinished } from "vitest";
import { git, Repository } from "../../../harness/github/repository.js";
import { startStory } from "../../support/stories.js";
import { tempDir, testWith, writeFiles } from "../../support/tools.js";

const ENCRYPTION = `key_provider "pbkdf2" "key" {
  passphrase = "a passphrase for this test only"
  iterations = 200000
}
method "aes_gcm" "method" {
  keys = key_provider.pbkdf2.key
}
state {
  method   = method.aes_gcm.method
  enforced = true
}
plan {
  method   = method.aes_gcm.method
  enforced = true
}
remote_state_data_sources {
  default {
    method = method.aes_gcm.method
  }
}`;

testWith("tofu")("OpenTofu plans, applies and merges with state and plan encryption on", async () => {
  const story = await startStory({ tools: ["tofu"], env: { TF_ENCRYPTION: ENCRYPTION } });
  const { roots } = story;
  const pr = await story.open({ ...roots.root("zone"), ...roots.root("mesh", { reads: ["zone"] }) });
  pr.approve();

  await pr.comment("/layergate apply");
  expect([pr.gate, pr.report]).toEqual(["success", expect.stringContaining("zone+mesh")]);

  expect((await pr.merge()).ran("apply")).toEqual(["mesh"]);
  expect(await roots.state("mesh")).toHaveProperty("encrypted_data");
  expect(story.gateOf(story.main)).toBe("success");
});

/** A forward proxy that takes every request, whatever its host, to one port on loopback. */
async function startProxy(port) {
  const proxy = createServer((incoming, outgoing) => {
    const { method, url: path, headers } = incoming;
    const onward = request({ host: "127.0.0.1", port, method, path, headers }, (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)),
    );
    incoming.pipe(onward);
  });
  proxy.on("connect", (_request, client) => {
    const server = connect(port, "127.0.0.1", () => client.write("HTTP/1.1 200 OK\r\n\r\n"));
    client
      .on("error", () => server.destroy())
      .pipe(server.on("error", () => client.destroy()))
      .pipe(client);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  return `http://127.0.0.1:${proxy.address().port}`;
}

testWith("terraform", "isolation")(
  "an Enterprise Server that only a proxy can reach works, and links lead to it",
  async () => {
    const enterprise = "http://github.example.test";
    const story = await startStory({ enterprise });
    story.env.http_proxy = await startProxy(story.github.port);
    const pr = await story.open(story.roots.root("zone"));
    pr.approve();

    const run = await pr.comment("/layergate apply");

    expect([await story.roots.applied("zone"), pr.gate]).toEqual(["zone", "success"]);
    expect(pr.report).toContain(`${enterprise}/example/infra/actions/runs/${run.id}`);
    expect(story.github.statusOf(pr.head, "layergate").target_url).toContain(enterprise);
  },
);

testWith("terraform")("a module in a submodule is applied at the pull request's commit of it", async () => {
  const story = await startStory();
  const library = new Repository(tempDir());
  const version = (name) => {
    const commit = library.commit(library.main, { "main.tf": `output "version" {\n  value = "${name}"\n}\n` });
    library.setRef("refs/heads/main", commit);
    return { library: { commit } };
  };
  writeFiles(story.env.HOME, { ".gitconfig": '[protocol "file"]\nallow = always\n' });
  story.earlierSteps = ({ workspace }) =>
    git(workspace, "-c", "protocol.file.allow=always", "submodule", "update", "--init");
  const extra = 'module "library" {\n  source = "../library"\n}';
  story.commit({
    ...version("first"),
    ...story.roots.root("zone", { value: "${module.library.version}", extra }),
    ".gitmodules": `[submodule "library"]\npath = library\nurl = file://${library.path}\n`,
  });
  const pr = await story.open(version("second"));
  pr.approve();

  await pr.comment("/layergate apply");

  expect([await story.roots.applied("zone"), pr.gate]).toEqual(["second", "success"]);
});

testWith("terraform")("with a person's token, the comment is still edited in place", async () => {
  const story = await startStory();
  story.tokenOwner = "maintainer";
  const pr = await story.open(story.roots.root("zone"));

  await pr.push(story.roots.root("zone", { value: "north" }));

  expect(story.github.comments).toMatchObject([{ author: "maintainer", body: expect.stringContaining("north") }]);
});
