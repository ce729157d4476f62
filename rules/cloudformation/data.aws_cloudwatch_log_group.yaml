Version: 1
ResourceType: {From: data.aws_cloudwatch_log_group}
AnyRegion: true
Properties:
  name: {Harmless: what is read follows from it}
Attributes:
  id: {Value: self.name}
  arn: {Value: '"arn:${partition}:logs:${region}:${account}:log-group:${self.name}"'}
