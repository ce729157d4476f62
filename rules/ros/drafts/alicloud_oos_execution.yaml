Version: 1
Draft: true
ResourceType: {From: alicloud_oos_execution, To: ALIYUN::OOS::Execution}
Properties:
  description: Description
  loop_mode: LoopMode
  mode: Mode
  parameters: {To: Parameters, Handler: json_load}
  parent_execution_id: ParentExecutionId
  safety_check: SafetyCheck
  tags: Tags
  template_content: TemplateContent
  template_name: TemplateName
  template_version: TemplateVersion
Attributes:
  counters: Counters
  outputs: Outputs
  status: Status
  status_message: StatusMessage
