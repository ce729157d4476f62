Version: 1
ResourceType: {From: aws_opensearchserverless_collection, To: AWS::OpenSearchServerless::Collection}
Properties:
  name: Name
  description: Description
  type: Type
  standby_replicas: StandbyReplicas
  collection_group_name: CollectionGroupName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: Id
  arn: Arn
  collection_endpoint: CollectionEndpoint
  dashboard_endpoint: DashboardEndpoint
  kms_key_arn: KmsKeyArn
