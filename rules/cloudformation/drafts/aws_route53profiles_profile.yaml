Version: 1
Draft: true
ResourceType: {From: aws_route53profiles_profile, To: AWS::Route53Profiles::Profile}
Properties:
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
  share_status: ShareStatus
