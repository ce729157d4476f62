Version: 1
Draft: true
ResourceType: {From: aws_opensearchserverless_collection_group, To: AWS::OpenSearchServerless::CollectionGroup}
Properties:
  capacity_limits:
    To: CapacityLimits
    Type: Map
    Schema:
      max_indexing_capacity_in_ocu: MaxIndexingCapacityInOcu
      max_search_capacity_in_ocu: MaxSearchCapacityInOcu
      min_indexing_capacity_in_ocu: MinIndexingCapacityInOcu
      min_search_capacity_in_ocu: MinSearchCapacityInOcu
  description: Description
  name: Name
  standby_replicas: StandbyReplicas
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
