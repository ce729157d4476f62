Version: 1
ResourceType: {From: data.aws_sns_topic}
AnyRegion: true
Properties:
  name: {Harmless: what is read follows from it}
Attributes:
  id: {Value: '"arn:${partition}:sns:${region}:${account}:${self.name}"'}
  arn: {Value: '"arn:${partition}:sns:${region}:${account}:${self.name}"'}
