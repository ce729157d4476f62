Version: 1
Draft: true
ResourceType: {From: aws_sagemaker_pipeline, To: AWS::SageMaker::Pipeline}
Properties:
  parallelism_configuration:
    To: ParallelismConfiguration
    Type: Map
    Schema:
      max_parallel_execution_steps: MaxParallelExecutionSteps
  pipeline_description: PipelineDescription
  pipeline_display_name: PipelineDisplayName
  pipeline_name: PipelineName
  role_arn: RoleArn
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
# Unmapped: pipeline_definition, pipeline_definition_s3_location
