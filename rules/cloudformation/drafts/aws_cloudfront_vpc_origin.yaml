Version: 1
Draft: true
ResourceType: {From: aws_cloudfront_vpc_origin, To: AWS::CloudFront::VpcOrigin}
Properties:
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_origin_endpoint_config:
    To: VpcOriginEndpointConfig
    Type: Map
    Schema:
      arn: Arn
      http_port: HTTPPort
      https_port: HTTPSPort
      name: Name
      origin_protocol_policy: OriginProtocolPolicy
Attributes:
  arn: Arn
  id: {Value: ref()}
# Unmapped: vpc_origin_endpoint_config.origin_ssl_protocols
