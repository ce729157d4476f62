Version: 1
ResourceType: {From: aws_lambda_layer_version, To: AWS::Lambda::LayerVersion}
Properties:
  layer_name: LayerName
  description: Description
  license_info: LicenseInfo
  compatible_architectures: CompatibleArchitectures
  compatible_runtimes: CompatibleRuntimes
  filename: {To: Content, Asset: true, Warning: "the archive is published beside the template and named by its path; run aws cloudformation package to upload it before you deploy"}
  s3_bucket: Content.S3Bucket
  s3_key: Content.S3Key
  s3_object_version: Content.S3ObjectVersion
  skip_destroy: {Default: false}
  source_code_hash: {Harmless: "it only tells Terraform when to upload again; a stack updates the code when its key, version or image changes"}
Cases:
  # Code that an object of this root carries is packaged. A stack would not see the object change.
  - When: length(carriers) > 0
    Set: {Content: 'carriers[0].source.path'}
    Properties:
      s3_bucket: {Harmless: the object's file is packaged in its place}
      s3_key: {Warning: "the object's file is published beside the template and named by its path; run aws cloudformation package to upload it before you deploy"}
      s3_object_version: {Harmless: the object's file is packaged in its place}
Let:
  carriers: >-
    [for o in needs("bucket", "key", "source") : o if contains(["aws_s3_object", "aws_s3_bucket_object"], o.type)
    && o.source != null && same(o.bucket, self.s3_bucket) && same(o.key, self.s3_key)]
  # The runtimes whose support ends by 2026, in the data of cfn-lint 1.51.
  retired: >-
    ["dotnet6", "dotnet8", "dotnetcore1.0", "dotnetcore2.0", "dotnetcore2.1", "dotnetcore3.1", "go1.x", "java8", "java8.al2", "java11",
    "java17", "nodejs", "nodejs4.3", "nodejs4.3-edge", "nodejs6.10", "nodejs8.10", "nodejs10.x", "nodejs12.x", "nodejs14.x", "nodejs16.x",
    "nodejs18.x", "nodejs20.x", "provided", "provided.al2", "python2.7", "python3.6", "python3.7", "python3.8", "python3.9", "python3.10",
    "python3.11", "ruby2.5", "ruby2.7", "ruby3.2"]
Checks:
  - When: 'anytrue([for name in self.compatible_runtimes : contains(retired, name)])'
    Code: differs
    Argument: compatible_runtimes
    Warning: one of these runtimes is retired, and Lambda may refuse to create or update a function with it; list supported ones
Beside:
  DeletionPolicy: 'self.skip_destroy ? "Retain" : null'
  UpdateReplacePolicy: 'self.skip_destroy ? "Retain" : null'
Resources:
  Live:
    Type: Custom::Lookup
    OnRead: true
    Constants:
      Service: lambda
      Operation: get_layer_version_by_arn
      Select: '@'
      Read:
        CodeSha256: Content.CodeSha256
        CodeSize: Content.CodeSize
        CreatedDate: CreatedDate
    Set:
      Parameters.Arn: ref()
    Helper:
      Kind: lookup
      Allow:
        - {Actions: [lambda:GetLayerVersion], On: ref()}
Attributes:
  id: {Value: ref()}
  arn: {Value: ref()}
  version: {Value: 'split(":", ref())[7]'}
  layer_arn: {Value: '"arn:${partition}:lambda:${region}:${account}:layer:${split(":", ref())[6]}"'}
  code_sha256: {Value: 'att_of("Live", "CodeSha256")'}
  source_code_size: {Value: 'att_of("Live", "CodeSize")'}
  created_date: {Value: 'att_of("Live", "CreatedDate")'}
  source_code_hash: {Value: 'att_of("Live", "CodeSha256")', Warning: "it is the hash of the deployed archive; Terraform's is that of its own archive, or empty where the source sets none"}
Checked: {Against: requests}
