Version: 1
Draft: true
ResourceType: {From: aws_macie2_findings_filter, To: AWS::Macie::FindingsFilter}
Properties:
  action: Action
  description: Description
  name: Name
  position: Position
  tags: {To: Tags, Handler: tags_dict_to_list}
Set:
  Name: 'given(self.name) ? null : unique_name(first(self.name_prefix, "terraform-"))'
Attributes:
  arn: Arn
  id: {Value: ref()}
# Unmapped: finding_criteria, name_prefix
