Version: 1
ResourceType: {From: aws_sfn_activity, To: AWS::StepFunctions::Activity}
Properties:
  name: Name
  encryption_configuration:
    To: EncryptionConfiguration
    Type: Map
    Schema:
      type: {To: Type, Default: AWS_OWNED_KEY}
      kms_key_id: KmsKeyId
      kms_data_key_reuse_period_seconds: KmsDataKeyReusePeriodSeconds
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  arn: {Value: ref()}
