Version: 1
ResourceType: {From: aws_ecr_lifecycle_policy}
Properties:
  policy: LifecyclePolicy.LifecyclePolicyText
Fold:
  - {Into: self.repository, Type: aws_ecr_repository}
Attributes:
  id: {Value: self.repository}
  registry_id: {Value: account}
Checked: {Against: requests}
