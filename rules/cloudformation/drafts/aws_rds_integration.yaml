Version: 1
Draft: true
ResourceType: {From: aws_rds_integration, To: AWS::RDS::Integration}
Properties:
  additional_encryption_context: AdditionalEncryptionContext
  data_filter: DataFilter
  integration_name: IntegrationName
  kms_key_id: KMSKeyId
  source_arn: SourceArn
  tags: {To: Tags, Handler: tags_dict_to_list}
  target_arn: TargetArn
Attributes:
  arn: IntegrationArn
  id: {Value: ref()}
