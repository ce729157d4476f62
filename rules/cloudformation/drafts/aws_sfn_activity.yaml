Version: 1
Draft: true
ResourceType: {From: aws_sfn_activity, To: AWS::StepFunctions::Activity}
Properties:
  encryption_configuration:
    To: EncryptionConfiguration
    Type: Map
    Schema:
      kms_data_key_reuse_period_seconds: KmsDataKeyReusePeriodSeconds
      kms_key_id: KmsKeyId
      type: Type
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
