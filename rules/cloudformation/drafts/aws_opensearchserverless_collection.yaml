Version: 1
Draft: true
ResourceType: {From: aws_opensearchserverless_collection, To: AWS::OpenSearchServerless::Collection}
Properties:
  collection_group_name: CollectionGroupName
  description: Description
  encryption_config:
    To: EncryptionConfig
    Type: Map
    Schema:
      aws_owned_key: AWSOwnedKey
      kms_key_arn: KmsKeyArn
  name: Name
  standby_replicas: StandbyReplicas
  tags: {To: Tags, Handler: tags_dict_to_list}
  type: Type
Attributes:
  arn: Arn
  collection_endpoint: CollectionEndpoint
  dashboard_endpoint: DashboardEndpoint
  kms_key_arn: KmsKeyArn
