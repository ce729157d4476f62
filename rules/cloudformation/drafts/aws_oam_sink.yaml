Version: 1
Draft: true
ResourceType: {From: aws_oam_sink, To: AWS::Oam::Sink}
Properties:
  name: Name
  tags: Tags
Attributes:
  arn: Arn
  id: {Value: ref()}
