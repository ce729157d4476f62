Version: 1
Draft: true
ResourceType: {From: alicloud_fc_trigger, To: ALIYUN::FC::Trigger}
Properties:
  config: {To: TriggerConfig, Handler: json_load}
  name: TriggerName
  source_arn: SourceArn
  type: TriggerType
Attributes:
  name: TriggerName
  trigger_id: TriggerId
# Unmapped: config_mns, function, name_prefix, role, service
