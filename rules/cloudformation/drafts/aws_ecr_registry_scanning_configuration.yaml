Version: 1
Draft: true
ResourceType: {From: aws_ecr_registry_scanning_configuration, To: AWS::ECR::RegistryScanningConfiguration}
Properties:
  rule:
    To: Rules
    Type: List
    Schema:
      repository_filter:
        To: RepositoryFilters
        Type: List
        Schema:
          filter: Filter
          filter_type: FilterType
      scan_frequency: ScanFrequency
  scan_type: ScanType
Attributes:
  registry_id: RegistryId
