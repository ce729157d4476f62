Version: 1
Draft: true
ResourceType: {From: aws_rds_custom_db_engine_version, To: AWS::RDS::CustomDBEngineVersion}
Properties:
  database_installation_files_s3_bucket_name: DatabaseInstallationFilesS3BucketName
  database_installation_files_s3_prefix: DatabaseInstallationFilesS3Prefix
  description: Description
  engine: Engine
  engine_version: EngineVersion
  kms_key_id: KMSKeyId
  manifest: Manifest
  status: Status
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: DBEngineVersionArn
  id: {Value: '"${self.engine}:${self.engine_version}"'}
# Unmapped: filename, manifest_hash, source_image_id
