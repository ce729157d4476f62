Version: 1
Draft: true
ResourceType: {From: aws_dsql_cluster, To: AWS::DSQL::Cluster}
Properties:
  deletion_protection_enabled: DeletionProtectionEnabled
  kms_encryption_key: KmsEncryptionKey
  multi_region_properties:
    To: MultiRegionProperties
    Type: Map
    Schema:
      clusters: Clusters
      witness_region: WitnessRegion
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: {Value: 'att("ResourceArn")'}
  identifier: Identifier
  vpc_endpoint_service_name: VpcEndpointServiceName
# Unmapped: force_destroy
