Version: 1
Draft: true
ResourceType: {From: aws_cloudfront_connection_group, To: AWS::CloudFront::ConnectionGroup}
Properties:
  anycast_ip_list_id: AnycastIpListId
  enabled: Enabled
  ipv6_enabled: Ipv6Enabled
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  etag: ETag
  is_default: IsDefault
  last_modified_time: LastModifiedTime
  routing_endpoint: RoutingEndpoint
  status: Status
# Unmapped: wait_for_deployment
