Version: 1
Draft: true
ResourceType: {From: aws_glue_workflow, To: AWS::Glue::Workflow}
Properties:
  default_run_properties: DefaultRunProperties
  description: Description
  max_concurrent_runs: MaxConcurrentRuns
  name: Name
  tags: Tags
