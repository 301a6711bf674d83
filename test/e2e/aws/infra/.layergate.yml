layers:
  "*":
    backend: "env/{variant}.s3.tfbackend"
    var-files: ["env/{variant}.tfvars"]
