Version: 1
ResourceType: {From: aws_glue_trigger, To: AWS::Glue::Trigger}
Properties:
  name: Name
  description: Description
  type: Type
  schedule: Schedule
  workflow_name: WorkflowName
  enabled: {Default: true}
  start_on_creation: {Default: false}
  actions:
    To: Actions
    Type: List
    Schema:
      job_name: JobName
      crawler_name: CrawlerName
      arguments: Arguments
      security_configuration: SecurityConfiguration
      timeout: Timeout
      notification_property: {To: NotificationProperty, Type: Map, Schema: {notify_delay_after: NotifyDelayAfter}}
  event_batching_condition: {To: EventBatchingCondition, Type: Map, Schema: {batch_size: BatchSize, batch_window: {To: BatchWindow, Default: 900}}}
  predicate:
    To: Predicate
    Type: Map
    Schema:
      logical: {To: Logical, Default: AND}
      conditions: {To: Conditions, Type: List, Schema: {job_name: JobName, state: State, crawler_name: CrawlerName, crawl_state: CrawlState, logical_operator: {To: LogicalOperator, Default: EQUALS}}}
  tags: Tags
Set:
  StartOnCreation: 'anytrue([self.enabled, self.start_on_creation]) && contains(["SCHEDULED", "CONDITIONAL"], self.type) ? true : null'
Checks:
  - {When: 'self.type == "ON_DEMAND" && self.enabled', Warning: "Terraform fires an enabled on-demand trigger once when it makes it, and CloudFormation does not; start it after deployment if that matters"}
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:glue:${region}:${account}:trigger/${ref()}"'}
Checked: {Against: requests}
