Version: 1
Draft: true
ResourceType: {From: aws_ssmcontacts_contact, To: AWS::SSMContacts::Contact}
Properties:
  alias: Alias
  display_name: DisplayName
  tags: {To: Tags, Handler: tags_dict_to_list}
  type: Type
Attributes:
  arn: Arn
  id: {Value: ref()}
