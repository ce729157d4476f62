Version: 1
Draft: true
ResourceType: {From: aws_guardduty_member, To: AWS::GuardDuty::Member}
Properties:
  detector_id: DetectorId
  disable_email_notification: DisableEmailNotification
  email: Email
# Unmapped: account_id, invitation_message, invite
