Version: 1
ResourceType: {From: alicloud_ecs_command, To: ALIYUN::ECS::Command}
Checked: source
Properties:
  name: Name
  type: Type
  command_content: CommandContent
  description: Description
  enable_parameter: {To: EnableParameter, Default: false}
  timeout: {To: Timeout, Default: 60, ZeroIsUnset: true}
  working_dir: WorkingDir
Attributes:
  id: CommandId
