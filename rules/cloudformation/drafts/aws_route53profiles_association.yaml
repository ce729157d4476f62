Version: 1
Draft: true
ResourceType: {From: aws_route53profiles_association, To: AWS::Route53Profiles::ProfileAssociation}
Properties:
  name: Name
  profile_id: ProfileId
  resource_id: ResourceId
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
