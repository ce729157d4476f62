Version: 1
Draft: true
ResourceType: {From: aws_cloudfront_public_key, To: AWS::CloudFront::PublicKey}
Properties:
  comment: PublicKeyConfig.Comment
  encoded_key: PublicKeyConfig.EncodedKey
  name: PublicKeyConfig.Name
Set:
  PublicKeyConfig.CallerReference: 'unique_name(first(self.name_prefix, "terraform-"))'
  PublicKeyConfig.Name: 'given(self.name) ? null : unique_name(first(self.name_prefix, "terraform-"))'
Attributes:
  id: {Value: ref()}
# Unmapped: name_prefix
