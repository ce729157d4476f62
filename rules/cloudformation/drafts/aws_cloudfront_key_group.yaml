Version: 1
Draft: true
ResourceType: {From: aws_cloudfront_key_group, To: AWS::CloudFront::KeyGroup}
Properties:
  comment: KeyGroupConfig.Comment
  items: KeyGroupConfig.Items
  name: KeyGroupConfig.Name
Attributes:
  id: {Value: ref()}
