Version: 1
Draft: true
ResourceType: {From: aws_notifications_channel_association, To: AWS::Notifications::ChannelAssociation}
Properties:
  arn: Arn
  notification_configuration_arn: NotificationConfigurationArn
