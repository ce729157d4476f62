Version: 1
Draft: true
ResourceType: {From: aws_datasync_location_s3, To: AWS::DataSync::LocationS3}
Properties:
  s3_bucket_arn: S3BucketArn
  s3_config:
    To: S3Config
    Type: Map
    Schema:
      bucket_access_role_arn: BucketAccessRoleArn
  s3_storage_class: S3StorageClass
  subdirectory: Subdirectory
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: {Value: ref()}
  id: {Value: ref()}
# Unmapped: agent_arns
