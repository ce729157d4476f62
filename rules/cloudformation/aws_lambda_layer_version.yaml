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
Beside:
  DeletionPolicy: 'self.skip_destroy ? "Retain" : null'
  UpdateReplacePolicy: 'self.skip_destroy ? "Retain" : null'
Attributes:
  id: {Value: ref()}
  arn: {Value: ref()}
  version: {Value: 'split(":", ref())[7]'}
  layer_arn: {Value: '"arn:${partition}:lambda:${region}:${account}:layer:${split(":", ref())[6]}"'}
