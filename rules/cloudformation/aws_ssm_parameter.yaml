Version: 1
ResourceType: {From: aws_ssm_parameter, To: AWS::SSM::Parameter}
Properties:
  name: Name
  type: Type
  value: Value
  insecure_value: Value
  value_wo: {To: Value, Secret: true}
  value_wo_version: {Harmless: it only tells Terraform when to send the value again}
  description: Description
  allowed_pattern: AllowedPattern
  data_type: {To: DataType, Only: [text, "aws:ec2:image"]}
  tier: Tier
  key_id: {Harmless: only a SecureString is encrypted}
  overwrite: {Harmless: "the parameter is the same, but a stack never takes over one that exists; import it"}
  tags: Tags
Cases:
  - When: self.type == "SecureString"
    Unsupported: CloudFormation cannot create a SecureString parameter, only a Secrets Manager secret
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:ssm:${region}:${account}:parameter${startswith(self.name, "/") ? "" : "/"}${ref()}"'}
  data_type: {Value: '"text"'}
