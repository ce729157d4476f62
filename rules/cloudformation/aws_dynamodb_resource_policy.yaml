Version: 1
ResourceType: {From: aws_dynamodb_resource_policy}
Properties:
  policy: {To: ResourcePolicy.PolicyDocument, Handler: json_load}
  confirm_remove_self_resource_access: {Only: [false], Harmless: it is the default}
Fold:
  # The ARN of a stream refers to the table too, and its policy must not become the table's.
  - {Into: self.resource_arn, Type: aws_dynamodb_table, When: 'self.resource_arn == peer(self.resource_arn, "arn")'}
Attributes:
  id: {Value: self.resource_arn}
