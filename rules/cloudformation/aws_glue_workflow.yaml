Version: 1
ResourceType: {From: aws_glue_workflow, To: AWS::Glue::Workflow}
Properties:
  name: Name
  description: Description
  default_run_properties: DefaultRunProperties
  max_concurrent_runs: MaxConcurrentRuns
  tags: Tags
Attributes:
  id: {Value: ref()}
  name: {Value: ref()}
  arn: {Value: '"arn:${partition}:glue:${region}:${account}:workflow/${ref()}"'}
