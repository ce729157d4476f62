Version: 1
Draft: true
ResourceType: {From: aws_securitylake_data_lake, To: AWS::SecurityLake::DataLake}
Properties:
  meta_store_manager_role_arn: MetaStoreManagerRoleArn
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
  s3_bucket_arn: S3BucketArn
# Unmapped: configuration
