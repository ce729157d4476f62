Version: 1
Draft: true
ResourceType: {From: aws_notifications_notification_hub, To: AWS::Notifications::NotificationHub}
Properties:
  notification_hub_region: Region
