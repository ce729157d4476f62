Version: 1
Draft: true
ResourceType: {From: aws_synthetics_group, To: AWS::Synthetics::Group}
Properties:
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
