Version: 1
Draft: true
ResourceType: {From: alicloud_config_delivery, To: ALIYUN::Config::DeliveryChannel}
Properties:
  delivery_channel_condition: DeliveryChannelCondition
  delivery_channel_name: DeliveryChannelName
  delivery_channel_target_arn: DeliveryChannelTargetArn
  delivery_channel_type: DeliveryChannelType
  description: Description
Attributes:
  delivery_channel_id: DeliveryChannelId
# Unmapped: configuration_item_change_notification, configuration_snapshot, non_compliant_notification, oversized_data_oss_target_arn, status
