Version: 1
Draft: true
ResourceType: {From: aws_datazone_user_profile, To: AWS::DataZone::UserProfile}
Properties:
  domain_identifier: DomainIdentifier
  status: Status
  user_identifier: UserIdentifier
  user_type: UserType
Attributes:
  type: Type
