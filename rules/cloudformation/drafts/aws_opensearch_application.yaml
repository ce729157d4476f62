Version: 1
Draft: true
ResourceType: {From: aws_opensearch_application, To: AWS::OpenSearchService::Application}
Properties:
  app_config:
    To: AppConfigs
    Type: List
    Schema:
      key: Key
      value: Value
  data_source:
    To: DataSources
    Type: List
    Schema:
      data_source_arn: DataSourceArn
      data_source_description: DataSourceDescription
  iam_identity_center_options:
    To: IamIdentityCenterOptions
    Type: Map
    Schema:
      enabled: Enabled
      iam_identity_center_instance_arn: IamIdentityCenterInstanceArn
      iam_role_for_identity_center_application_arn: IamRoleForIdentityCenterApplicationArn
  kms_key_arn: KmsKeyArn
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
