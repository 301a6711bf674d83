import { strFromU8, unzipSync } from "fflate";
import { REGION } from "../../../harness/servers/moto.js";

/** As the backends in ./infra name it. */
const Bucket = "acme-terraform-state";

/** What the AWS account really holds, read from moto and never through Layergate or an engine. */
export class Account {
  /** Makes what a team makes by hand before its first layer: a bucket for states, which keeps every version. */
  static async bootstrap(moto) {
    await moto.call("s3", "create_bucket", { Bucket, CreateBucketConfiguration: { LocationConstraint: REGION } });
    await moto.call("s3", "put_bucket_versioning", { Bucket, VersioningConfiguration: { Status: "Enabled" } });
    return Object.assign(new Account(), { moto });
  }

  /** The keys in the state bucket, sorted. A lock that is held is among them, as `KEY.tflock`. */
  async stateKeys() {
    const { Contents = [] } = await this.moto.call("s3", "list_objects_v2", { Bucket });
    return Contents.map(({ Key }) => Key).sort();
  }

  /** The keys of the states that were ever locked and released, sorted. */
  async releasedLocks() {
    const { DeleteMarkers = [] } = await this.moto.call("s3", "list_object_versions", { Bucket });
    return [...new Set(DeleteMarkers.map(({ Key }) => Key.replace(/\.tflock$/, "")))].sort();
  }

  /** A state's `serial`, the `addresses` of its managed resources, and the values of its `outputs`. */
  async state(Key) {
    const { serial, resources, outputs } = JSON.parse((await this.moto.call("s3", "get_object", { Bucket, Key })).Body);
    const managed = resources.filter(({ mode }) => mode === "managed");
    return {
      serial,
      addresses: managed.map(({ module, type, name }) => [module, type, name].filter(Boolean).join(".")),
      outputs: Object.fromEntries(Object.entries(outputs).map(([name, { value }]) => [name, value])),
    };
  }

  /** A group's `id`, and its `egress` as the sorted ranges for each port. */
  async securityGroup(name) {
    const Filters = [{ Name: "group-name", Values: [name] }];
    const [group] = (await this.moto.call("ec2", "describe_security_groups", { Filters })).SecurityGroups;
    const egress = {};
    for (const { FromPort = "all", IpRanges } of group.IpPermissionsEgress) {
      egress[FromPort] = [...(egress[FromPort] ?? []), ...IpRanges.map(({ CidrIp }) => CidrIp)].sort();
    }
    return { id: group.GroupId, egress };
  }

  /** The statements of a role's inline policy, by their `Sid`. */
  async rolePolicy(RoleName, PolicyName) {
    const { PolicyDocument } = await this.moto.call("iam", "get_role_policy", { RoleName, PolicyName });
    return Object.fromEntries(PolicyDocument.Statement.map((statement) => [statement.Sid, statement]));
  }

  /** Each function's configuration, by its name. */
  async functions() {
    const { Functions } = await this.moto.call("lambda", "list_functions");
    return Object.fromEntries(Functions.map((each) => [each.FunctionName, each]));
  }

  /** The files in a function's zip, as text. */
  async functionCode(name) {
    const files = Object.entries(unzipSync(await this.moto.lambdaZip(name)));
    return Object.fromEntries(files.map(([path, bytes]) => [path, strFromU8(bytes)]));
  }
}
