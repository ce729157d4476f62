Version: 1
ResourceType: {From: aws_cloudfront_function, To: AWS::CloudFront::Function}
Properties:
  name: Name
  code: FunctionCode
  runtime: FunctionConfig.Runtime
  publish: {To: AutoPublish, Default: true}
  key_value_store_associations: {To: FunctionConfig.KeyValueStoreAssociations, Value: '[for arn in value : {KeyValueStoreARN = arn}]'}
Set:
  FunctionConfig.Comment: 'given(self.comment) ? self.comment : ""'
Attributes:
  id: {Value: self.name}
  arn: FunctionARN
