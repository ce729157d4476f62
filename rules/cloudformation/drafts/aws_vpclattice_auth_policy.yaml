Version: 1
Draft: true
ResourceType: {From: aws_vpclattice_auth_policy, To: AWS::VpcLattice::AuthPolicy}
Properties:
  policy: {To: Policy, Handler: json_load}
  resource_identifier: ResourceIdentifier
Attributes:
  id: {Value: ref()}
# Unmapped: state
