/** Commands that write the kubeconfig that a flag or `KUBECONFIG` names, or else the default one. */
export const WRITES_KUBECONFIG: RegExp =
  /\b(?:update-kubeconfig|get-credentials|write-kubeconfig|create-kubeconfig|kubeconfig (?:save|merge|write)|kind (?:create cluster|export kubeconfig)|k3d cluster create|eksctl create cluster|minikube start|k3sup install|talosctl .*kubeconfig|kops export|oc login|kubectl .*config (?:set|use-context))/;

/** The flags by which those commands are told the file. */
export const KUBECONFIG_FLAGS: ReadonlySet<string> = new Set(["--kubeconfig", "--file", "-f", "--local-path"]);

/** The flags whose file a program reads, whichever program it is. */
export const INPUT_FLAGS: ReadonlySet<string> = new Set(
  "-i --identity --identity-file --private-key --key-file --ssh-key --cacert --input --from-file".split(" "),
);

export const OUTPUT_FLAGS: ReadonlySet<string> = new Set(
  "-o -O -out --out --output --output-file --output-document --outfile -OutFile -FilePath".split(" "),
);

/** Programs that write their last argument. */
export const WRITES_LAST: RegExp =
  /^(?:cp|mv|scp|rsync|install|ln|tee|touch|Out-File|Set-Content|sed -i\S*|(?:aws s3|gsutil|gcloud storage|docker|kubectl) cp|gcloud compute scp|gcloud iam service-accounts keys create)(?= )/;

/** Programs that only read, move into or remove the paths that they are given, unless a rule above says otherwise. */
export const READS_ONLY: RegExp =
  /^(?:kubectl|oc|helm|helmfile|kustomize|flux|istioctl|linkerd|cilium|argocd|velero|kapp|cat|echo|printf|grep|sed|awk|jq|yq|ls|test|\[+|stat|chmod|chown|rm|mkdir|cd|export|source|ssh|scp|cp|mv|curl|wget|sleep|psql|mysql|vault|base64)$/;

/** The name of a script that only uses a file, as opposed to one that makes a cluster or its credentials. */
export const READING_SCRIPT: RegExp =
  /wait|check|verify|test|clean|delete|destroy|drain|^(?!.*(?:cluster|k[038]s|rke|kubeconfig|credentials)).*(?:apply|deploy|patch|install)/i;
