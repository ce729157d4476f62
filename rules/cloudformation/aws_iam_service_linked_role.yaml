Version: 1
ResourceType: {From: aws_iam_service_linked_role, To: AWS::IAM::ServiceLinkedRole}
Let:
  path: '"/aws-service-role/${self.aws_service_name}/"'
  arn: '"arn:${partition}:iam::${account}:role${path}${ref()}"'
Properties:
  aws_service_name: AWSServiceName
  custom_suffix: CustomSuffix
  description: Description
  tags: {Unsupported: CloudFormation cannot tag a service-linked role}
Resources:
  Tags:
    Type: Custom::Tags
    When: given(self.tags)
    Constants: {Service: iam, Add: tag_role, Remove: untag_role}
    Set: {Target.RoleName: ref(), Tags: pairs(self.tags)}
    Helper:
      Kind: tags
      Allow:
        - {Actions: [iam:TagRole, iam:UntagRole], On: arn}
Attributes:
  id: {Value: arn}
  arn: {Value: arn}
  name: {Value: ref()}
  path: {Value: path}
Checked: {Against: requests}
