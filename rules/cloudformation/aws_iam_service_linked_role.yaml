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
Attributes:
  id: {Value: arn}
  arn: {Value: arn}
  name: {Value: ref()}
  path: {Value: path}
Checked: {Against: requests}
