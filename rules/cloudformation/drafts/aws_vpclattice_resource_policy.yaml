Version: 1
Draft: true
ResourceType: {From: aws_vpclattice_resource_policy, To: AWS::VpcLattice::ResourcePolicy}
Properties:
  policy: {To: Policy, Handler: json_load}
  resource_arn: ResourceArn
Attributes:
  id: {Value: ref()}
