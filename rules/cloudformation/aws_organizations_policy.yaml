Version: 1
ResourceType: {From: aws_organizations_policy, To: AWS::Organizations::Policy}
Properties:
  name: Name
  description: Description
  type: {To: Type, Default: SERVICE_CONTROL_POLICY}
  content: {To: Content, Handler: json_load}
  skip_destroy: {Default: false}
  tags: {To: Tags, Handler: tags_dict_to_list}
Beside:
  DeletionPolicy: 'self.skip_destroy ? "Retain" : null'
  UpdateReplacePolicy: 'self.skip_destroy ? "Retain" : null'
Attributes:
  id: {Value: ref()}
  arn: Arn
Checked: {Against: requests}
