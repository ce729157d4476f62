Version: 1
ResourceType: {From: data.aws_arn}
Properties:
  arn: {Harmless: what is read follows from it}
Let:
  fields: 'split(":", self.arn)'
Attributes:
  id: {Value: self.arn}
  partition: {Value: 'fields[1]'}
  service: {Value: 'fields[2]'}
  region: {Value: 'fields[3]'}
  account: {Value: 'fields[4]'}
  # It may hold colons itself, so it is all that follows the fifth.
  resource:
    Value: |
      (peer_type(self.arn) == "aws_cloudwatch_log_group" ? "log-group:${peer(self.arn, "name")}" :
      try(cut(cut(cut(cut(cut(self.arn, ":")[1], ":")[1], ":")[1], ":")[1], ":")[1], unsupported("a template cannot take the rest of an ARN that is not known")))
