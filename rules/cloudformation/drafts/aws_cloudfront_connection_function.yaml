Version: 1
Draft: true
ResourceType: {From: aws_cloudfront_connection_function, To: AWS::CloudFront::ConnectionFunction}
Properties:
  connection_function_code: ConnectionFunctionCode
  connection_function_config:
    To: ConnectionFunctionConfig
    Type: Map
    Schema:
      comment: Comment
      key_value_store_association:
        To: KeyValueStoreAssociations
        Type: List
        Schema:
          key_value_store_arn: KeyValueStoreARN
      runtime: Runtime
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  connection_function_arn: ConnectionFunctionArn
  etag: ETag
  status: Status
# Unmapped: publish
