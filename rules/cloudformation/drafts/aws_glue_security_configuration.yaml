Version: 1
Draft: true
ResourceType: {From: aws_glue_security_configuration, To: AWS::Glue::SecurityConfiguration}
Properties:
  encryption_configuration:
    To: EncryptionConfiguration
    Type: Map
    Schema:
      cloudwatch_encryption:
        To: CloudWatchEncryption
        Type: Map
        Schema:
          cloudwatch_encryption_mode: CloudWatchEncryptionMode
          kms_key_arn: KmsKeyArn
      job_bookmarks_encryption:
        To: JobBookmarksEncryption
        Type: Map
        Schema:
          job_bookmarks_encryption_mode: JobBookmarksEncryptionMode
          kms_key_arn: KmsKeyArn
      s3_encryption:
        To: S3Encryptions
        Type: List
        Schema:
          kms_key_arn: KmsKeyArn
          s3_encryption_mode: S3EncryptionMode
  name: Name
