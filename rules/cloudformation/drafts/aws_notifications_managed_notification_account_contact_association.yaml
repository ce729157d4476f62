Version: 1
Draft: true
ResourceType: {From: aws_notifications_managed_notification_account_contact_association, To: AWS::Notifications::ManagedNotificationAccountContactAssociation}
Properties:
  contact_identifier: ContactIdentifier
  managed_notification_configuration_arn: ManagedNotificationConfigurationArn
