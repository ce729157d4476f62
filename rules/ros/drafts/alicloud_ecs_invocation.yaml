Version: 1
Draft: true
ResourceType: {From: alicloud_ecs_invocation, To: ALIYUN::ECS::Invocation}
Properties:
  command_id: CommandId
  frequency: Frequency
  instance_id: InstanceIds
  parameters: Parameters
  repeat_mode: RepeatMode
  username: Username
  windows_password_name: WindowsPasswordName
# Unmapped: timed
