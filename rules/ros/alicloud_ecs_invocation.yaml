Version: 1
ResourceType: {From: alicloud_ecs_invocation, To: ALIYUN::ECS::Invocation}
Checked: source
Properties:
  command_id: CommandId
  instance_id: InstanceIds
  # The provider drops it in any other mode, and with no mode the command then runs once.
  frequency: {To: Frequency, When: self.repeat_mode == "Period"}
  repeat_mode: RepeatMode
  parameters: Parameters
  username: Username
  windows_password_name: WindowsPasswordName
  timed: {Harmless: the service ignores it and goes by frequency and repeat_mode}
Set:
  # Terraform waits for a command that runs at once, and fails if it does.
  Sync: '!given(self.frequency) && first(self.repeat_mode, "Once") == "Once"'
Beside:
  # On destroy, the provider forgets an invocation, so one with a schedule goes on.
  DeletionPolicy: 'given(self.frequency) ? "Retain" : null'
Attributes:
  id: InvokeId
