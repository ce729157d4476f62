Version: 1
Draft: true
ResourceType: {From: aws_glue_trigger, To: AWS::Glue::Trigger}
Properties:
  actions:
    To: Actions
    Type: List
    Schema:
      arguments: Arguments
      crawler_name: CrawlerName
      job_name: JobName
      notification_property:
        To: NotificationProperty
        Type: Map
        Schema:
          notify_delay_after: NotifyDelayAfter
      security_configuration: SecurityConfiguration
      timeout: Timeout
  description: Description
  event_batching_condition:
    To: EventBatchingCondition
    Type: Map
    Schema:
      batch_size: BatchSize
      batch_window: BatchWindow
  name: Name
  predicate:
    To: Predicate
    Type: Map
    Schema:
      conditions:
        To: Conditions
        Type: List
        Schema:
          crawl_state: CrawlState
          crawler_name: CrawlerName
          job_name: JobName
          logical_operator: LogicalOperator
          state: State
      logical: Logical
  schedule: Schedule
  start_on_creation: StartOnCreation
  tags: Tags
  type: Type
  workflow_name: WorkflowName
# Unmapped: enabled
