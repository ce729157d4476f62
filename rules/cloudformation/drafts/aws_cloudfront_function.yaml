Version: 1
Draft: true
ResourceType: {From: aws_cloudfront_function, To: AWS::CloudFront::Function}
Properties:
  code: FunctionCode
  name: Name
Attributes:
  arn: FunctionARN
# Unmapped: comment, key_value_store_associations, publish, runtime
