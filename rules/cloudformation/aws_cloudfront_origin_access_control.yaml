Version: 1
ResourceType: {From: aws_cloudfront_origin_access_control, To: AWS::CloudFront::OriginAccessControl}
Properties:
  name: OriginAccessControlConfig.Name
  description: {To: OriginAccessControlConfig.Description, Default: Managed by Terraform}
  origin_access_control_origin_type: OriginAccessControlConfig.OriginAccessControlOriginType
  signing_behavior: OriginAccessControlConfig.SigningBehavior
  signing_protocol: OriginAccessControlConfig.SigningProtocol
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:cloudfront::${account}:origin-access-control/${ref()}"'}
