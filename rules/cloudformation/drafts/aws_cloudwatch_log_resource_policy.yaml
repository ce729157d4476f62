Version: 1
Draft: true
ResourceType: {From: aws_cloudwatch_log_resource_policy, To: AWS::Logs::ResourcePolicy}
Properties:
  policy_document: {To: PolicyDocument, Handler: json_load}
  policy_name: PolicyName
# Unmapped: resource_arn
