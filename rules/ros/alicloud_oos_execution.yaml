Version: 1
ResourceType: {From: alicloud_oos_execution, To: ALIYUN::OOS::Execution}
Properties:
  template_name: TemplateName
  template_version: TemplateVersion
  description: Description
  mode: {To: Mode, Default: Automatic}
  loop_mode: LoopMode
  parent_execution_id: ParentExecutionId
  safety_check: SafetyCheck
  parameters: {To: Parameters, Handler: json_load}
  tags: Tags
Attributes:
  id: ExecutionId
  status: Status
  status_message: StatusMessage
Checked: source
