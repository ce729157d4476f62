Version: 1
ResourceType: {From: aws_iam_instance_profile, To: AWS::IAM::InstanceProfile}
Let:
  name: 'given(self.name_prefix) ? unique_name(self.name_prefix) : self.name'
Properties:
  path: Path
  role: {To: Roles, Value: '[value]'}
  tags: {Unsupported: CloudFormation cannot tag an instance profile}
Constants: {Roles: []}
Set: {InstanceProfileName: name}
Attributes:
  id: {Value: ref()}
  name: {Value: ref()}
  arn: Arn
  path: {Value: '"/"'}
