Version: 1
ResourceType: {From: aws_s3_object}
Let:
  # The provider drops "./" and slashes at the start of a key, and makes one slash of several.
  key: >-
    mentions("/${self.key}", "//") || mentions("//${self.key}", "//./")
    ? replace(replace(trimprefix(self.key, "./"), "/^/+/", ""), "//+/", "/") : self.key
  bucket_arn: '"arn:${partition}:s3:::${self.bucket}"'
  # IAM would read "${" as the start of a variable.
  pattern: '"${bucket_arn}/${mentions(key, "$${") ? replace(key, "$${", "?{") : key}"'
  tags: >-
    try(length(raw(self.override_provider)[0].default_tags), 0) == 0 ? self.tags :
    {for name, text in self.tags : name => text if !same(text, try(default_tags[name], null))}
  is_large: 'given(self.source) ? self.source.size > 16384 : false'
  # An update's event holds the old content and the new, and must fit into a call of the function.
  content: >-
    is_large ? {Layer = ref("File"), Sha256 = self.source.sha256} :
    given(self.source) ? {Base64 = self.source.base64} :
    given(self.content_base64) ? {Base64 = fit_base64(self.content_base64, 65536)} :
    {Text = given(self.content) ? fit_text(self.content, 65536) : ""}
  readers: 'needed_by("s3_bucket", "s3_key")'
  # These functions and layers package the file themselves, by their own rules.
  code_users: >-
    [for user in readers : user if contains(["aws_lambda_function", "aws_lambda_layer_version"], user.type)
    && same(user.s3_bucket, self.bucket) && same(user.s3_key, self.key)]
Properties:
  source: {File: true}
Attributes:
  id: {Value: '"${self.bucket}/${self.key}"'}
Cases:
  - When: 'helpers || length(code_users) == 0 || length(code_users) < length(readers) ? false : given(self.source) ? self.source.size >= 0 : false'
    # raw() accounts for all arguments, as the warning says that none of the object is made.
    Fold:
      - {Into: 'code_users[0].id', Type: aws_lambda_function, When: 'code_users[0].type == "aws_lambda_function" && raw(self) != null'}
      - {Into: 'code_users[0].id', Type: aws_lambda_layer_version, When: 'code_users[0].type != "aws_lambda_function" && raw(self) != null'}
    Checks:
      - When: "true"
        Code: differs
        Warning: "the object is not made: its file is packaged as the Lambda code that it carries, and so goes to the bucket that you give aws cloudformation package. If anything else reads it from this bucket, convert with --helpers"
  - When: 'peer_type(self.bucket) == "aws_s3_directory_bucket" || mentions(self.bucket, "--x-s3") || mentions(self.bucket, "arn:")'
    Unsupported: a custom resource puts objects only into an ordinary bucket, given by its name
  - When: 'helpers && given(self.source) ? self.source.size > 104857600 : false'
    Unsupported: a custom resource can upload 100 MiB at most
  - When: "true"
    To: Custom::S3Object
    Helper:
      Kind: s3_object
      Allow:
        - {Actions: [s3:PutObject, s3:DeleteObjectVersion], On: pattern}
        - {Actions: [s3:ListBucketVersions], On: bucket_arn}
        - {When: given(tags), Actions: [s3:PutObjectTagging], On: pattern}
        - {When: given(self.acl), Actions: [s3:PutObjectAcl], On: pattern}
        - When: 'given(self.kms_key_id) ? !mentions(self.kms_key_id, "alias/aws/") : false'
          Actions: [kms:GenerateDataKey]
          # An alias gives no permission on its key.
          On: >-
            mentions(self.kms_key_id, ":alias/") || peer_type(self.kms_key_id) == "aws_kms_alias"
            ? "arn:${partition}:kms:${region}:${account}:key/*" : self.kms_key_id
        - {When: is_large, Actions: [lambda:GetLayerVersion], On: '"arn:${partition}:lambda:${region}:${account}:layer:stackferry-file-*${stack_token}:*"'}
    Properties:
      bucket: Bucket
      acl: Settings.ACL
      bucket_key_enabled: {To: Settings.BucketKeyEnabled, ZeroIsUnset: true}
      cache_control: Settings.CacheControl
      checksum_algorithm: Settings.ChecksumAlgorithm
      content_disposition: Settings.ContentDisposition
      content_encoding: Settings.ContentEncoding
      content_language: Settings.ContentLanguage
      content_type: {To: Settings.ContentType, Default: application/octet-stream}
      kms_key_id: Settings.SSEKMSKeyId
      metadata: Settings.Metadata
      storage_class: Settings.StorageClass
      website_redirect: Settings.WebsiteRedirectLocation
      etag: {Harmless: it only tells Terraform when to upload again; a stack does so when the content changes}
      source_hash: {Harmless: it only tells Terraform when to upload again; a stack does so when the content changes}
      force_destroy: {OnDelete: "a stack removes no object lock; if the object has one, remove it first"}
    Set:
      Key: key
      Exists: 'imported ? true : null'
      Place: '[self.bucket, key]'
      Content: keep(content)
      Tags: pairs(tags)
      Settings.ServerSideEncryption: 'first(self.server_side_encryption, given(self.kms_key_id) ? "aws:kms" : null)'
    Resources:
      File:
        Type: AWS::Lambda::LayerVersion
        When: is_large
        Set: {LayerName: unique_name("stackferry-file-"), Content: self.source.path}
        Constants: {Description: Carries a file to a bucket}
    Checks:
      - When: 'is_large'
        Argument: source
        Warning: a file over 16 KiB is published beside the template, and reaches the bucket through a Lambda layer; run aws cloudformation package to upload it before you deploy
    Attributes:
      arn: {Value: '"${bucket_arn}/${key}"'}
      etag: ETag
      version_id: VersionId
      storage_class: {Value: '"STANDARD"'}
