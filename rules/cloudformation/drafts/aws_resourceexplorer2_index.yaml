Version: 1
Draft: true
ResourceType: {From: aws_resourceexplorer2_index, To: AWS::ResourceExplorer2::Index}
Properties:
  tags: Tags
  type: Type
Attributes:
  arn: Arn
  id: {Value: ref()}
