Version: 1
ResourceType: {From: aws_glue_security_configuration, To: AWS::Glue::SecurityConfiguration}
Properties:
  name: Name
  encryption_configuration:
    To: EncryptionConfiguration
    Type: Map
    Schema:
      cloudwatch_encryption: {To: CloudWatchEncryption, Type: Map, Schema: {cloudwatch_encryption_mode: {To: CloudWatchEncryptionMode, Default: DISABLED}, kms_key_arn: KmsKeyArn}}
      job_bookmarks_encryption: {To: JobBookmarksEncryption, Type: Map, Schema: {job_bookmarks_encryption_mode: {To: JobBookmarksEncryptionMode, Default: DISABLED}, kms_key_arn: KmsKeyArn}}
      s3_encryption: {To: S3Encryptions, Type: List, Schema: {s3_encryption_mode: {To: S3EncryptionMode, Default: DISABLED}, kms_key_arn: KmsKeyArn}}
Attributes:
  id: {Value: ref()}
