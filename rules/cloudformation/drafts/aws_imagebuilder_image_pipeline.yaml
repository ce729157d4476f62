Version: 1
Draft: true
ResourceType: {From: aws_imagebuilder_image_pipeline, To: AWS::ImageBuilder::ImagePipeline}
Properties:
  container_recipe_arn: ContainerRecipeArn
  description: Description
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
      image_log_group_name: ImageLogGroupName
      pipeline_log_group_name: PipelineLogGroupName
  name: Name
  schedule:
    To: Schedule
    Type: Map
    Schema:
      pipeline_execution_start_condition: PipelineExecutionStartCondition
      schedule_expression: ScheduleExpression
  status: Status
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
# Unmapped: schedule.timezone, workflow.parameter.value
