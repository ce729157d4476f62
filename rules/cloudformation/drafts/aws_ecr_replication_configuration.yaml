Version: 1
Draft: true
ResourceType: {From: aws_ecr_replication_configuration, To: AWS::ECR::ReplicationConfiguration}
Properties:
  replication_configuration:
    To: ReplicationConfiguration
    Type: Map
    Schema:
      rule:
        To: Rules
        Type: List
        Schema:
          destination:
            To: Destinations
            Type: List
            Schema:
              region: Region
              registry_id: RegistryId
          repository_filter:
            To: RepositoryFilters
            Type: List
            Schema:
              filter: Filter
              filter_type: FilterType
Attributes:
  id: {Value: ref()}
  registry_id: RegistryId
