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
  overwrite: {Harmless: "it only matters where the parameter exists, which a check reports"}
  tags: Tags
Cases:
  - When: self.type == "SecureString"
    Unsupported: CloudFormation cannot create a SecureString parameter, only a Secrets Manager secret
Checks:
  - {When: 'first(self.overwrite, false)', Argument: overwrite, Code: differs, Warning: "Terraform takes over a parameter of this name, and a stack fails if there is one; import it"}
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:ssm:${region}:${account}:parameter${startswith(self.name, "/") ? "" : "/"}${ref()}"'}
  data_type: {Value: '"text"'}
Checked:
  Against: requests
  Differences:
    - Sent: [Overwrite=false]
      Reason: a stack does not overwrite a parameter either
    - Sent: [Overwrite=true]
      Reason: CloudFormation has no such property, and the report says so
    - Sent: [AddTagsToResource.ResourceType=Parameter]
      Reason: it only says what kind of resource the call tags
