Version: 1
Draft: true
ResourceType: {From: aws_evidently_project, To: AWS::Evidently::Project}
Properties:
  description: Description
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
# Unmapped: data_delivery
