Version: 1
Draft: true
ResourceType: {From: alicloud_config_delivery_channel, To: ALIYUN::Config::DeliveryChannel}
Properties:
  delivery_channel_assume_role_arn: DeliveryChannelAssumeRoleArn
  delivery_channel_condition: DeliveryChannelCondition
  delivery_channel_name: DeliveryChannelName
  delivery_channel_target_arn: DeliveryChannelTargetArn
  delivery_channel_type: DeliveryChannelType
  description: Description
Attributes:
  id: DeliveryChannelId
# Unmapped: status
