Version: 1
Draft: true
ResourceType: {From: aws_rekognition_project, To: AWS::Rekognition::Project}
Properties:
  name: ProjectName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
# Unmapped: auto_update, feature
