Version: 1
Draft: true
ResourceType: {From: aws_cloudfront_anycast_ip_list, To: AWS::CloudFront::AnycastIpList}
Properties:
  ip_count: IpCount
  name: Name
Attributes:
  etag: ETag
# Unmapped: tags
