Version: 1
Draft: true
ResourceType: {From: aws_route53profiles_resource_association, To: AWS::Route53Profiles::ProfileResourceAssociation}
Properties:
  name: Name
  profile_id: ProfileId
  resource_arn: ResourceArn
  resource_properties: ResourceProperties
Attributes:
  id: {Value: ref()}
  resource_type: ResourceType
