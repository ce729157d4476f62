Version: 1
ResourceType: {From: alicloud_ecs_command, To: ALIYUN::ECS::Command}
Properties:
  name: Name
  type: Type
  command_content: CommandContent
  description: Description
  enable_parameter: {To: EnableParameter, Default: false}
  timeout: {To: Timeout, Default: 60}
  working_dir: WorkingDir
Attributes:
  id: CommandId
