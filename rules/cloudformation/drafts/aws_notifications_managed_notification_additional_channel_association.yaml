Version: 1
Draft: true
ResourceType: {From: aws_notifications_managed_notification_additional_channel_association, To: AWS::Notifications::ManagedNotificationAdditionalChannelAssociation}
Properties:
  channel_arn: ChannelArn
  managed_notification_arn: ManagedNotificationConfigurationArn
