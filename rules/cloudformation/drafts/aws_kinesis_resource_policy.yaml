Version: 1
Draft: true
ResourceType: {From: aws_kinesis_resource_policy, To: AWS::Kinesis::ResourcePolicy}
Properties:
  resource_arn: ResourceArn
# Unmapped: policy
