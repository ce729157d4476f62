Version: 1
Draft: true
ResourceType: {From: aws_imagebuilder_component, To: AWS::ImageBuilder::Component}
Properties:
  change_description: ChangeDescription
  data: Data
  description: Description
  kms_key_id: KmsKeyId
  name: Name
  platform: Platform
  supported_os_versions: SupportedOsVersions
  tags: Tags
  uri: Uri
  version: Version
Attributes:
  arn: Arn
  encrypted: Encrypted
  id: {Value: ref()}
  type: Type
# Unmapped: skip_destroy
