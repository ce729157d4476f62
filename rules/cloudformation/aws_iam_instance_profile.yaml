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
Resources:
  Tags:
    Type: Custom::Tags
    When: given(self.tags)
    Constants: {Service: iam, Add: tag_instance_profile, Remove: untag_instance_profile}
    Set: {Target.InstanceProfileName: ref(), Tags: pairs(self.tags)}
    Helper:
      Kind: tags
      Allow:
        - {Actions: [iam:TagInstanceProfile, iam:UntagInstanceProfile], On: att("Arn")}
  Live:
    Type: Custom::Lookup
    OnRead: true
    Constants:
      Service: iam
      Operation: get_instance_profile
      Select: InstanceProfile
      Read:
        InstanceProfileId: InstanceProfileId
    Set:
      Parameters.InstanceProfileName: ref()
    Helper:
      Kind: lookup
      Allow:
        - {Actions: [iam:GetInstanceProfile], On: att("Arn")}
Attributes:
  id: {Value: ref()}
  name: {Value: ref()}
  arn: Arn
  path: {Value: '"/"'}
  unique_id: {Value: 'att_of("Live", "InstanceProfileId")'}
Checked:
  Against: requests
  Differences:
    - Sent: [Path=/]
      Reason: IAM takes a missing path for /
