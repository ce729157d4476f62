Version: 1
Draft: true
ResourceType: {From: aws_cloudfront_key_value_store, To: AWS::CloudFront::KeyValueStore}
Properties:
  comment: Comment
  name: Name
Attributes:
  arn: Arn
