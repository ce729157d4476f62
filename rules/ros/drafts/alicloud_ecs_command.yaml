Version: 1
Draft: true
ResourceType: {From: alicloud_ecs_command, To: ALIYUN::ECS::Command}
Properties:
  command_content: CommandContent
  description: Description
  enable_parameter: {To: EnableParameter, Default: false}
  name: Name
  timeout: {To: Timeout, Default: 60}
  type: Type
  working_dir: WorkingDir
Attributes:
  id: CommandId
