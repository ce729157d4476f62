Version: 1
Draft: true
ResourceType: {From: aws_kinesis_resource_policy, To: AWS::Kinesis::ResourcePolicy}
Properties:
  policy: {To: ResourcePolicy, Handler: json_load}
  resource_arn: ResourceArn
Attributes:
  id: {Value: ref()}
