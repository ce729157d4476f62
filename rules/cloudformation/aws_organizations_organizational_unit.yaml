Version: 1
ResourceType: {From: aws_organizations_organizational_unit, To: AWS::Organizations::OrganizationalUnit}
Properties:
  name: Name
  parent_id: ParentId
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  arn: Arn
Checked: {Against: requests}
