Version: 1
Draft: true
ResourceType: {From: aws_guardduty_member, To: AWS::GuardDuty::Member}
Properties:
  account_id: MemberId
  detector_id: DetectorId
  disable_email_notification: DisableEmailNotification
  email: Email
  invitation_message: Message
Attributes:
  id: {Value: '"${self.detector_id}:${self.account_id}"'}
# Unmapped: invite
