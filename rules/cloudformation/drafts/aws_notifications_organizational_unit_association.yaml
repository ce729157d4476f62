Version: 1
Draft: true
ResourceType: {From: aws_notifications_organizational_unit_association, To: AWS::Notifications::OrganizationalUnitAssociation}
Properties:
  notification_configuration_arn: NotificationConfigurationArn
  organizational_unit_id: OrganizationalUnitId
