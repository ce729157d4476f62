Version: 1
ResourceType: {From: aws_iam_instance_profile, To: AWS::IAM::InstanceProfile}
Let:
  name: 'first(self.name, given(self.name_prefix) ? unique_name(self.name_prefix) : null)'
Properties:
  path: Path
  role: {To: Roles, Value: '[value]'}
  tags: {Unsupported: CloudFormation cannot tag an instance profile}
Set: {InstanceProfileName: name}
Cases:
  - When: '!given(self.role)'
    Unsupported: CloudFormation requires a role in an instance profile
Attributes:
  id: {Value: ref()}
  name: {Value: ref()}
  arn: Arn
  path: {Value: '"/"'}
Checked:
  Against: requests
  Differences:
    - Sent: [Path=/]
      Reason: IAM takes a missing path for /
