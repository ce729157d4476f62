Version: 1
ResourceType: {From: data.aws_cloudwatch_event_bus}
AnyRegion: true
Properties:
  name: {Harmless: what is read follows from it}
Attributes:
  id: {Value: self.name}
  arn: {Value: 'mentions(self.name, "arn:") ? self.name : "arn:${partition}:events:${region}:${account}:event-bus/${self.name}"'}
