Version: 1
Draft: true
ResourceType: {From: aws_inspector2_filter, To: AWS::InspectorV2::Filter}
Properties:
  action: FilterAction
  description: Description
  filter_criteria:
    To: FilterCriteria
    Type: Map
    Schema:
      aws_account_id:
        To: AwsAccountId
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      code_vulnerability_detector_name:
        To: CodeVulnerabilityDetectorName
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      code_vulnerability_detector_tags:
        To: CodeVulnerabilityDetectorTags
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      code_vulnerability_file_path:
        To: CodeVulnerabilityFilePath
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      component_id:
        To: ComponentId
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      component_type:
        To: ComponentType
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      ec2_instance_image_id:
        To: Ec2InstanceImageId
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      ec2_instance_subnet_id:
        To: Ec2InstanceSubnetId
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      ec2_instance_vpc_id:
        To: Ec2InstanceVpcId
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      ecr_image_architecture:
        To: EcrImageArchitecture
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      ecr_image_hash:
        To: EcrImageHash
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      ecr_image_pushed_at:
        To: EcrImagePushedAt
        Type: List
        Schema:
          end_inclusive: EndInclusive
          start_inclusive: StartInclusive
      ecr_image_registry:
        To: EcrImageRegistry
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      ecr_image_repository_name:
        To: EcrImageRepositoryName
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      ecr_image_tags:
        To: EcrImageTags
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      epss_score:
        To: EpssScore
        Type: List
        Schema:
          lower_inclusive: LowerInclusive
          upper_inclusive: UpperInclusive
      exploit_available:
        To: ExploitAvailable
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      finding_arn:
        To: FindingArn
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      finding_status:
        To: FindingStatus
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      finding_type:
        To: FindingType
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      first_observed_at:
        To: FirstObservedAt
        Type: List
        Schema:
          end_inclusive: EndInclusive
          start_inclusive: StartInclusive
      fix_available:
        To: FixAvailable
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      inspector_score:
        To: InspectorScore
        Type: List
        Schema:
          lower_inclusive: LowerInclusive
          upper_inclusive: UpperInclusive
      lambda_function_execution_role_arn:
        To: LambdaFunctionExecutionRoleArn
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      lambda_function_last_modified_at:
        To: LambdaFunctionLastModifiedAt
        Type: List
        Schema:
          end_inclusive: EndInclusive
          start_inclusive: StartInclusive
      lambda_function_layers:
        To: LambdaFunctionLayers
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      lambda_function_name:
        To: LambdaFunctionName
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      lambda_function_runtime:
        To: LambdaFunctionRuntime
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      last_observed_at:
        To: LastObservedAt
        Type: List
        Schema:
          end_inclusive: EndInclusive
          start_inclusive: StartInclusive
      network_protocol:
        To: NetworkProtocol
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      port_range:
        To: PortRange
        Type: List
        Schema:
          begin_inclusive: BeginInclusive
          end_inclusive: EndInclusive
      related_vulnerabilities:
        To: RelatedVulnerabilities
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      resource_id:
        To: ResourceId
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      resource_tags:
        To: ResourceTags
        Type: List
        Schema:
          comparison: Comparison
          key: Key
          value: Value
      resource_type:
        To: ResourceType
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      severity:
        To: Severity
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      title:
        To: Title
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      updated_at:
        To: UpdatedAt
        Type: List
        Schema:
          end_inclusive: EndInclusive
          start_inclusive: StartInclusive
      vendor_severity:
        To: VendorSeverity
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      vulnerability_id:
        To: VulnerabilityId
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      vulnerability_source:
        To: VulnerabilitySource
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      vulnerable_packages:
        To: VulnerablePackages
        Type: List
        Schema:
          architecture:
            To: Architecture
            Type: Map
            Schema:
              comparison: Comparison
              value: Value
          epoch:
            To: Epoch
            Type: Map
            Schema:
              lower_inclusive: LowerInclusive
              upper_inclusive: UpperInclusive
          file_path:
            To: FilePath
            Type: Map
            Schema:
              comparison: Comparison
              value: Value
          name:
            To: Name
            Type: Map
            Schema:
              comparison: Comparison
              value: Value
          release:
            To: Release
            Type: Map
            Schema:
              comparison: Comparison
              value: Value
          source_lambda_layer_arn:
            To: SourceLambdaLayerArn
            Type: Map
            Schema:
              comparison: Comparison
              value: Value
          source_layer_hash:
            To: SourceLayerHash
            Type: Map
            Schema:
              comparison: Comparison
              value: Value
          version:
            To: Version
            Type: Map
            Schema:
              comparison: Comparison
              value: Value
  name: Name
  tags: Tags
Attributes:
  arn: Arn
# Unmapped: filter_criteria.code_repository_project_name, filter_criteria.code_repository_provider_type, filter_criteria.ecr_image_in_use_count, filter_criteria.ecr_image_last_in_use_at, reason
