Version: 1
Draft: true
ResourceType: {From: aws_neptunegraph_graph, To: AWS::NeptuneGraph::Graph}
Properties:
  deletion_protection: DeletionProtection
  graph_name: GraphName
  provisioned_memory: ProvisionedMemory
  public_connectivity: PublicConnectivity
  replica_count: ReplicaCount
  tags: {To: Tags, Handler: tags_dict_to_list}
  vector_search_configuration:
    To: VectorSearchConfiguration
    Type: Map
    Schema:
      vector_search_dimension: VectorSearchDimension
Attributes:
  arn: GraphArn
  endpoint: Endpoint
  id: {Value: ref()}
# Unmapped: graph_name_prefix, kms_key_identifier
