Version: 1
ResourceType: {From: aws_cloudwatch_log_resource_policy, To: AWS::Logs::ResourcePolicy}
Properties:
  policy_name: PolicyName
  policy_document: PolicyDocument
Cases:
  - When: given(self.resource_arn)
    Fold:
      - {Into: self.resource_arn, Type: aws_cloudwatch_log_group}
    Properties:
      policy_name: {Unsupported: the policy of one log group has no name}
      policy_document: {To: ResourcePolicyDocument, Handler: json_load}
    Attributes:
      id: {Value: self.resource_arn}
Attributes:
  id: {Value: ref()}
Checked: {Against: requests}
