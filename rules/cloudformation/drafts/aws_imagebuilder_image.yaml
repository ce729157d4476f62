Version: 1
Draft: true
ResourceType: {From: aws_imagebuilder_image, To: AWS::ImageBuilder::Image}
Properties:
  container_recipe_arn: ContainerRecipeArn
  distribution_configuration_arn: DistributionConfigurationArn
  enhanced_image_metadata_enabled: EnhancedImageMetadataEnabled
  execution_role: ExecutionRole
  image_recipe_arn: ImageRecipeArn
  image_scanning_configuration:
    To: ImageScanningConfiguration
    Type: Map
    Schema:
      ecr_configuration:
        To: EcrConfiguration
        Type: Map
        Schema:
          container_tags: ContainerTags
          repository_name: RepositoryName
      image_scanning_enabled: ImageScanningEnabled
  image_tests_configuration:
    To: ImageTestsConfiguration
    Type: Map
    Schema:
      image_tests_enabled: ImageTestsEnabled
      timeout_minutes: TimeoutMinutes
  infrastructure_configuration_arn: InfrastructureConfigurationArn
  logging_configuration:
    To: LoggingConfiguration
    Type: Map
    Schema:
      log_group_name: LogGroupName
  tags: Tags
  workflow:
    To: Workflows
    Type: List
    Schema:
      on_failure: OnFailure
      parallel_group: ParallelGroup
      parameter:
        To: Parameters
        Type: List
        Schema:
          name: Name
      workflow_arn: WorkflowArn
Attributes:
  arn: Arn
  id: {Value: ref()}
  name: Name
# Unmapped: workflow.parameter.value
