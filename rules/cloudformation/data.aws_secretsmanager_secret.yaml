Version: 1
ResourceType: {From: data.aws_secretsmanager_secret, To: Custom::Lookup}
AnyRegion: true
Helper:
  Kind: lookup
  Allow:
    - {Actions: [secretsmanager:DescribeSecret], On: 'given(self.arn) ? [self.arn, "${self.arn}-??????"] : mentions(self.name, "arn:") ? [self.name] : ["arn:${partition}:secretsmanager:${region}:${account}:secret:${self.name}-??????"]'}
Constants: {Service: secretsmanager, Operation: describe_secret, Select: '@'}
Properties:
  arn: Parameters.SecretId
  name: Parameters.SecretId
Attributes:
  id: {Value: 'given(self.arn) ? self.arn : found("ARN")'}
  arn: {Value: found("ARN")}
  name: {Value: found("Name")}
  description: {Value: found("Description")}
  kms_key_id: {Value: found("KmsKeyId")}
