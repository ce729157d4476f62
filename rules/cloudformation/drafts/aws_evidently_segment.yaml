Version: 1
Draft: true
ResourceType: {From: aws_evidently_segment, To: AWS::Evidently::Segment}
Properties:
  description: Description
  name: Name
  pattern: Pattern
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
