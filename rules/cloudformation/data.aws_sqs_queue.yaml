Version: 1
ResourceType: {From: data.aws_sqs_queue}
AnyRegion: true
Properties:
  name: {Harmless: what is read follows from it}
Let:
  url: '"https://sqs.${region}.${dns_suffix}/${account}/${self.name}"'
Attributes:
  id: {Value: url}
  url: {Value: url}
  arn: {Value: '"arn:${partition}:sqs:${region}:${account}:${self.name}"'}
